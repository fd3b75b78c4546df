#pragma once

#include "coach/training/problem.hpp"

// The endgame puzzles of assets/problems: those whose goal is to win.
namespace reversi::coach {

inline constexpr const char* kEndgamesFile = "problems/endgames.json";

Message difficultyLabel(Difficulty difficulty);

std::expected<std::vector<Problem>, Message> readPuzzles(std::string_view text);
std::string writePuzzles(const std::vector<Problem>& puzzles);

}  // namespace reversi::coach
