reversi_commands(grow reversi::notation reversi::engine_support)
