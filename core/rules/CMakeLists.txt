reversi_library(rules)
