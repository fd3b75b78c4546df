#pragma once

#include "app/play/game.hpp"
#include "app/services/settings.hpp"
#include "notation/link.hpp"
#include "rules/random.hpp"

// Where games come from. They get their id and date when they are put on the board.
namespace reversi {

Game gameFromSetup(const Setup& setup, Random& random);

/// Sides that the link does not name follow the set-up, with the player on the side to move.
Game gameFromLink(const Link& link, const Setup& setup);

/// The same start and players again. The sides are drawn afresh only if the set-up says so.
Game rematchOf(const Game& game, const Setup& setup, Random& random);

/// Whether the link holds all the game's moves, and perhaps more.
bool extends(const Link& link, const Game& game);

}  // namespace reversi
