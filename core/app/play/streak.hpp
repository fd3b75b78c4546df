#pragma once

#include "app/services/settings.hpp"
#include "game/game.hpp"

namespace reversi {

/// The streak with a finished game against the computer added.
Streak streakAfter(Streak streak, const Game& game);

/// The level above after a win, and the level below after a run of losses.
std::optional<Level> suggestedLevel(const Streak& streak, const Game& game);

}  // namespace reversi
