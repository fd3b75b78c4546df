reversi_library(protocol reversi::rules reversi::text)
