#pragma once

#include "app/review/review_view.hpp"

// What the Review tab draws on its board.
namespace reversi {

/// Rings an error on the position after it. `withBetter` adds the better move, in gold.
void markError(BoardView& board, const coach::MoveReport& error, bool withBetter, const Catalogue& text);

/// Outlines the squares that the sentence is about.
void markReason(BoardView& board, const coach::Reason& reason, const Catalogue& text);

/// Puts its move's number on each disc that the line to `node` placed.
void markMoveNumbers(BoardView& board, const GameTree& tree, NodeId node);

void applyOptions(BoardView& board, const BoardOptions& options, const Catalogue& text);

}  // namespace reversi
