reversi_tests(engine_commands reversi_engine_commands reversi_match_commands reversi_train_commands)
# Matches are played between copies of the real program.
add_dependencies(test_engine_commands reversi)
target_compile_definitions(test_engine_commands PRIVATE REVERSI_PROGRAM="$<TARGET_FILE:reversi>")
