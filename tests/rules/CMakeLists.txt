reversi_tests(rules)
