reversi_tests(fit reversi_fit_commands reversi_match_commands)
# Matches are played between copies of the real program.
add_dependencies(test_fit reversi)
target_compile_definitions(test_fit PRIVATE REVERSI_PROGRAM="$<TARGET_FILE:reversi>")
