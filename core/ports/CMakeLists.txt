reversi_library(ports reversi::protocol)
