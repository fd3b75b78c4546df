reversi_library(cli reversi::game reversi::text)
target_link_libraries(reversi_cli PRIVATE CLI11::CLI11)
target_compile_definitions(reversi_cli PRIVATE REVERSI_VERSION="${PROJECT_VERSION}")
# Parsing a command line is never slow, but optimising CLI11 is.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
if(EMSCRIPTEN)
  target_compile_options(reversi_cli PUBLIC -fwasm-exceptions)
  target_link_options(reversi_cli PUBLIC -fwasm-exceptions)
endif()
