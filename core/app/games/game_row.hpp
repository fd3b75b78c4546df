#pragma once

#include "archive/listing.hpp"
#include "text/catalogue.hpp"

namespace reversi {

/// A game as the list shows and says it.
struct GameRow {
  ByColor<std::string> names;
  ByColor<std::string> discs;
  std::optional<Color> winner;
  std::string result;
  /// Date, size, event and any help.
  std::string details;
  std::string spoken;
};

GameRow describeGame(const GameSummary& game, const Catalogue& text);
RowWords rowWords(const Catalogue& text);

}  // namespace reversi
