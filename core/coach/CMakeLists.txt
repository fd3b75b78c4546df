reversi_library(coach reversi::notation reversi::protocol reversi::rules reversi::text)
