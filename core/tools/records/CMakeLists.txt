reversi_commands(records reversi::notation)
