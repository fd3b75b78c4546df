reversi_library(live reversi::notation reversi::ports)
