reversi_tests(engine reversi::engine_support)
