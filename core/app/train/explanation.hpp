#pragma once

#include <optional>
#include <vector>

#include "coach/training/problem_run.hpp"
#include "text/catalogue.hpp"

// All that the Train tab asks of the coach's reasons: which move is explained, and as whose.
namespace reversi {

struct Explanation {
  std::vector<Message> sentences;
  /// The squares that it is about, if they belong to the line on the board.
  SquareSet marks;
};

/// What the refuted move of a best line allows. It is empty if that cannot be said without giving the answer away.
Explanation explainRefutation(const coach::ProblemRun& run, const Catalogue& text);

/// Why a best line beats the likeliest wrong move, which is spoken of as the player's only if they tried it.
Explanation explainSolution(const coach::ProblemRun& run);

/// What was wrong with the move of a game, if the analysis finds it an error.
std::optional<Message> explainMistake(const Position& position, const coach::Analysis& analysis);

}  // namespace reversi
