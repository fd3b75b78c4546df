reversi_library(notation reversi::game reversi::text)
