reversi_tests(library reversi::app_support)
