if(REVERSI_PAGE)
  return()
endif()

reversi_library(engine reversi::protocol)
