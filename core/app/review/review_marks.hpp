#pragma once

#include <vector>

#include "app/review/review_view.hpp"

// What the Review tab draws on its board.
namespace reversi {

/// Numbers the moves of a line from the board's position, with the first in gold.
void markBestLine(BoardView& board, const std::vector<Square>& line, const Catalogue& text);

/// Draws the reason for an error on the position after it. `withLines` adds the best move and the play that follows.
void markReason(BoardView& board, const coach::MoveReport& error, bool withLines, const Catalogue& text);

void applyOptions(BoardView& board, const BoardOptions& options, const Catalogue& text);

}  // namespace reversi
