#pragma once

#include "app/context.hpp"
#include "app/library/library.hpp"
#include "coach/review.hpp"

namespace reversi {

/// Lessons, shipped puzzles, and puzzles from the player's own errors.
class Trainer {
 public:
  Trainer(Context&, Library&) {}

  /// Makes personal puzzles of one side's errors in a finished review. An error that it has already is left as it is.
  void learnFrom(const coach::Review&, Color) {}
};

}  // namespace reversi
