#pragma once

#include "book/opening_book.hpp"
#include "rules/player.hpp"

namespace reversi {

/// Whether the level would look in the book here. Levels 4 to 10 do for the first few moves, and Max always.
bool consultsBook(Level level, const Position& position);

/// The level's move from the book, or none where it must search. The stronger the level, the longer it follows the
/// book, and the more it favours the best lines.
std::optional<Square> bookMove(const OpeningBook& book, Level level, const Position& position, Random& random);

}  // namespace reversi
