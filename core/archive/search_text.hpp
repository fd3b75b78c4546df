#pragma once

#include <string>

#include "archive/listing.hpp"

namespace reversi {

/// All that a search can find the game by, already folded.
std::string searchableText(const GameSummary& game, const RowWords& words);
/// Whether one of the folded words names the player of that side, or with no words whether it was played here.
bool playsAs(const GameSummary& game, Color side, const std::vector<std::string_view>& names, const RowWords& words);

}  // namespace reversi
