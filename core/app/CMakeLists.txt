reversi_library(app reversi::archive reversi::book reversi::live)
# Natively only the tests use it, and optimising it takes far longer than they run.
if(NOT EMSCRIPTEN AND NOT REVERSI_FUZZ)
  target_compile_options(reversi_app PRIVATE -O0)
endif()
