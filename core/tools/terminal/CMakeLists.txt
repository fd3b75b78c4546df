reversi_commands(terminal reversi::notation reversi::engine_support)
