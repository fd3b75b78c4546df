reversi_library(archive reversi::store)
