reversi_tests(text)
