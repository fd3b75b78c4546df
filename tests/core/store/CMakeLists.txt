reversi_tests(store reversi::store)
