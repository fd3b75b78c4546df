#pragma once

#include <vector>

#include "notation/read_game.hpp"

namespace reversi {

/// One change to a game as it was written, after which every move is legal.
struct Slip {
  /// Such as "Move 12 is d3, not d8".
  Message change;
  /// In the orientation in which they were written.
  std::vector<Square> moves;
};

/// The likeliest few: a wrong square, one left out, one too many, two exchanged, or one out of its place. `legal` is
/// the part before the fault, and `written` all the moves.
std::vector<Slip> findSlips(const Game& legal, const WrittenLine& written);

/// The game with the slip's moves in place of its own.
Game withSlipMended(const Game& legal, const Slip& slip);

}  // namespace reversi
