reversi_commands(records reversi::explorer)
