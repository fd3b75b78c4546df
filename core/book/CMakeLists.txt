reversi_library(book reversi::protocol)
