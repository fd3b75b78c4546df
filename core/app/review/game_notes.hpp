#pragma once

#include <optional>
#include <string>

#include "game/game.hpp"

namespace reversi {

/// What the player has written about a game and one of its moves, as it was typed. What is absent stays as it is.
struct GameNotes {
  std::optional<std::string> comment;
  std::optional<std::string> blackName;
  std::optional<std::string> whiteName;
  std::optional<std::string> date;
  std::optional<std::string> event;
  /// Words, with or without "#" or commas.
  std::optional<std::string> tags;

  static GameNotes of(const Game& game, NodeId node);
  void applyTo(Game& game, NodeId node) const;
  bool operator==(const GameNotes&) const = default;
};

}  // namespace reversi
