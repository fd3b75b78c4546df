reversi_library(notation reversi::rules reversi::text)
