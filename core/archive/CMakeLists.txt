reversi_library(archive reversi::explorer)
