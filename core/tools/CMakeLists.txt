if(REVERSI_PAGE)
  return()
endif()

add_executable(reversi main.cpp)
target_link_libraries(reversi PRIVATE reversi::cli)
reversi_subfolders()

if(EMSCRIPTEN)
  target_link_options(reversi PRIVATE -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH
                      -sSTACK_SIZE=4MB)
  # emscripten_run_script_string calls free without asking for it to be kept.
  target_link_options(reversi PRIVATE -sEXPORTED_FUNCTIONS=_main,_free)
  # Otherwise Node reads reversi.js as an ES module, as the project's own package.json says.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/package.json CONTENT "{ \"type\": \"commonjs\" }\n")
else()
  install(TARGETS reversi)
endif()
