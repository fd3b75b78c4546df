#pragma once

#include "coach/training/problem.hpp"

// The endgame puzzles of assets/puzzles.json: problems whose goal is to win.
namespace reversi::coach {

Message difficultyLabel(Difficulty difficulty);

std::expected<std::vector<Problem>, Message> readPuzzles(std::string_view text);
std::string writePuzzles(const std::vector<Problem>& puzzles);

}  // namespace reversi::coach
