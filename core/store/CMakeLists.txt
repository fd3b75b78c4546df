reversi_library(store reversi::notation reversi::ports)
