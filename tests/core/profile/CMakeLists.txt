reversi_tests(profile reversi::profile)
