reversi_tests(notation)
