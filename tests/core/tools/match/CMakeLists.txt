reversi_tests(match reversi_match_commands)
# Matches are played between copies of the real program.
add_dependencies(test_match reversi)
target_compile_definitions(test_match PRIVATE REVERSI_PROGRAM="$<TARGET_FILE:reversi>")
