reversi_tests(live reversi::live reversi::store)
