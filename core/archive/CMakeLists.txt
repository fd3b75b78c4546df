reversi_library(archive reversi::coach reversi::explorer)
