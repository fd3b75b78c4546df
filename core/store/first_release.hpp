#pragma once

#include <optional>

#include "store/stored_game.hpp"

// Version 1 of the stored game and of the game in play. They are still read, and no longer written.
namespace reversi {

FoundGame readFirstStoredGame(const Json& json);

struct FirstGameInPlay {
  Game game;
  Milliseconds startedAt = 0;
  Milliseconds savedAt = 0;
  /// The number of the move on the board.
  int shown = 0;
  bool awaitsOpening = false;
};

std::optional<FirstGameInPlay> readFirstGameInPlay(const Json& json, const Clock& clock);

}  // namespace reversi
