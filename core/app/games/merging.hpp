#pragma once

#include "app/games/stored_game.hpp"

// What is stored when two copies of one game meet. Each function changes `stored`.
namespace reversi {

/// The line in play becomes the main line. Moves that were taken back go, unless the game has been explored.
void mergePlayed(StoredGame& stored, const StoredGame& played);

/// `base` is the SGF that `studied` began from. If the stored game has moved on since, nothing of either is lost.
void mergeStudied(StoredGame& stored, const KeptGame& studied, const std::string& base);

/// The later copy gives the main line and the review, and the other adds what that one lacks.
void mergeRestored(StoredGame& stored, StoredGame restored);

}  // namespace reversi
