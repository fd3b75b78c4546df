#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "coach/training/puzzles.hpp"
#include "tools/coach/analyst.hpp"
#include "tools/coach/prover.hpp"

namespace reversi::coach {

/// The same for a position however it is turned or mirrored.
std::string idOf(const Position& position);

/// The position as a graded puzzle, if the solver proves that exactly one of at least three moves wins.
std::optional<Problem> puzzleAt(Analyst& analyst, Prover& prover, const Position& position);

/// Plays games until there are `each` puzzles of every difficulty, at most one from a game. `kept` are of this size,
/// and keep their numbers on their shelves. `onFound` is told how many there are so far.
std::vector<Problem> minePuzzles(int size, int each, std::vector<Problem> kept, Random& random,
                                 const std::function<void(int)>& onFound);

}  // namespace reversi::coach
