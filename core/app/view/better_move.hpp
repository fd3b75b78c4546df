#pragma once

#include "app/view/board_view.hpp"
#include "app/view/words.hpp"
#include "coach/training/problem_run.hpp"

// "Find a better move": how Review and Train both show a problem made from a game's mistake.
namespace reversi {

/// A wrong try is marked on the position of the question, so that the next can be played at once.
BoardView betterMoveBoard(const coach::ProblemRun& run, const Catalogue& text);

/// `task` says where the mistake was made, and `isOwn` that it was the player who made it.
Status betterMoveStatus(const coach::ProblemRun& run, const Message& task, bool isOwn, const Catalogue& text);

}  // namespace reversi
