reversi_commands(terminal reversi::notation)
