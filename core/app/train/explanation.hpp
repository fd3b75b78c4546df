#pragma once

#include <optional>
#include <vector>

#include "coach/training/problem_run.hpp"
#include "text/catalogue.hpp"

// What the Train tab makes of the coach's reasons: which move is explained, and how much of that may be told.
namespace reversi {

struct Explanation {
  std::vector<Message> sentences;
  /// The squares that it is about, if they belong to the line on the board.
  SquareSet marks;
};

/// Asks for the reason behind a best line that has just been refuted or solved. None in any other state.
std::optional<Request> reasonRequestOf(const coach::ProblemRun& run);

/// What the refuted move allows. It is empty if that cannot be said without giving the answer away.
Explanation explainRefutation(const coach::ProblemRun& run, const coach::Reason& reason, const Catalogue& text);

/// Why the line beats the likeliest wrong move, which is spoken of as the player's only if they tried it.
Explanation explainSolution(const coach::ProblemRun& run, const coach::Reason& reason);

}  // namespace reversi
