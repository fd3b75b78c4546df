reversi_tests(protocol reversi::protocol)
