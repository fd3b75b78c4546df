if(REVERSI_PAGE)
  return()
endif()

reversi_library(engine reversi::protocol)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(reversi_engine PUBLIC Threads::Threads)
endif()
