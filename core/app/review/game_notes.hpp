#pragma once

#include <string>

#include "game/game.hpp"

namespace reversi {

/// What the player can write about a game and one of its moves, as it is typed.
struct GameNotes {
  std::string comment;
  ByColor<std::string> names;
  std::string date;
  std::string event;
  /// Words, with or without "#" or commas.
  std::string tags;

  static GameNotes of(const Game& game, NodeId node);
  void applyTo(Game& game, NodeId node) const;
};

}  // namespace reversi
