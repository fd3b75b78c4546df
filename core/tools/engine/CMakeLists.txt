reversi_commands(engine reversi::notation reversi::engine_support)
