reversi_library(explorer reversi::store)
