reversi_tests(app reversi::app_support)
