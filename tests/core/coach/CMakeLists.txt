reversi_tests(coach reversi::coach)
