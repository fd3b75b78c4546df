reversi_library(coach reversi::protocol reversi::rules reversi::text)
