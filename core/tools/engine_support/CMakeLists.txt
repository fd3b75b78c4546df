reversi_library(engine_support reversi::engine reversi::book reversi::cli)

# The program looks for its weights relative to itself: beside it in a build tree, and in the data folder once installed.
set(installed_weights ${CMAKE_INSTALL_DATADIR}/reversi/weights)
cmake_path(ABSOLUTE_PATH installed_weights BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE from_program)
cmake_path(RELATIVE_PATH from_program BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS INSTALLED_WEIGHTS="${from_program}")
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets/weights ${PROJECT_BINARY_DIR}/weights SYMBOLIC)
if(NOT EMSCRIPTEN)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/weights/ DESTINATION ${installed_weights})
endif()
