#pragma once

#include "notation/link.hpp"
#include "profile/settings.hpp"
#include "rules/random.hpp"

// Where games come from.
namespace reversi {

/// The player's side, drawn by lot if the set-up leaves it open.
Color drawOwnSide(const Setup& setup, Random& random);

Game gameFromSetup(const Setup& setup, Random& random);

/// A game at this device that goes on from the end of `line`, whose moves count as dealt.
Game gameFromLine(Game line, const Setup& setup, Random& random);

/// Seats that the link does not name follow the set-up, with the player on the side to move. A link without an id gets
/// one that it will get again: that of the game on the board, if it reads as a friend's reply to that.
Game gameFromLink(const ReadLink& link, const Setup& setup, const Game& onBoard);

/// A new game that goes on from a move of the played line, with the clocks as they were there.
Game continuationOf(const Game& game, NodeId node);

/// The same start and seats again. The sides are drawn afresh only if the set-up says so, and never
/// with a handicap.
Game rematchOf(const Game& game, const Setup& setup, Random& random);

}  // namespace reversi
