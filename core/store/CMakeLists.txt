reversi_library(store reversi::notation reversi::coach reversi::ports)
