#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "coach/training/puzzles.hpp"
#include "tools/coach/analyst.hpp"

namespace reversi::coach {

/// The same for a position however it is turned or mirrored.
std::string idOf(const Position& position);

/// The position as a graded puzzle, if the solver proves that exactly one of at least three moves wins.
std::optional<Problem> puzzleAt(Analyst& analyst, const Position& position);

/// Plays games until it has `each` puzzles of every difficulty, at most one from a game. The easiest
/// come first. `onFound` is told how many there are so far.
std::vector<Problem> minePuzzles(Analyst& analyst, int size, int each, Random& random,
                                 const std::function<void(int)>& onFound);

}  // namespace reversi::coach
