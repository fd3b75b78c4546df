reversi_tests(explorer reversi::explorer)
