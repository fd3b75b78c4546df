reversi_library(app reversi::notation reversi::protocol reversi::coach)
