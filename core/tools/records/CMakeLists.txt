reversi_commands(records reversi::store)
