#pragma once

#include <string>

#include "archive/listing.hpp"

namespace reversi {

/// All that a search can find the game by, already folded.
std::string searchableText(const GameSummary& game, const RowWords& words);

}  // namespace reversi
