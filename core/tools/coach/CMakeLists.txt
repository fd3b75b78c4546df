reversi_commands(coach reversi::coach reversi::engine_support reversi::notation)
