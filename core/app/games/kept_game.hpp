#pragma once

#include <optional>
#include <string>

#include "app/play/game.hpp"
#include "notation/record.hpp"
#include "text/json.hpp"

namespace reversi {

/// A game with all that the library keeps about it.
struct KeptGame {
  /// Empty until the library has it.
  std::string id;
  Record record;
  /// Who played, for a game played here. The record then has no names, so that they can follow the language.
  std::optional<ByColor<Player>> players;
  /// The first moves, which were given and not chosen.
  int givenMoves = 0;
  /// What coach::Review::save() gave, or null.
  Json review;
};

KeptGame keptGameOf(const Game& game);

}  // namespace reversi
