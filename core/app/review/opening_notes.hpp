#pragma once

#include "app/review/review_view.hpp"
#include "book/opening_book.hpp"
#include "coach/training/repertoire.hpp"
#include "store/open_game.hpp"

// What the book and the player's preparation say of a game.
namespace reversi {

/// Marks the moves that the book holds, and the first that it does not.
void addBookNotes(ReviewView& view, const OpenGame& open, const OpeningBook& book, const Catalogue& text);

/// Says where the game left the preparation: at its start, and at that move.
void addPreparationNotes(ReviewView& view, const OpenGame& open, const coach::Repertoire& repertoire,
                         const Catalogue& text);

}  // namespace reversi
