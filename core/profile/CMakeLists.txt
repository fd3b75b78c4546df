reversi_library(profile reversi::coach reversi::live reversi::store)
