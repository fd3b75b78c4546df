reversi_library(game reversi::rules)
