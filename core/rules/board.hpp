#pragma once

#include "rules/geometry.hpp"
#include "rules/position.hpp"
#include "rules/wide_moves.hpp"
#include "rules/word_moves.hpp"

namespace reversi {

/// A position as the two bit sets that move generation works on, seen from the side to move.
template <typename G>
struct Board {
  using Bits = typename G::Bits;

  Bits mover{};
  Bits opponent{};

  static Board from(const Position& position) {
    return {G::pack(position.discs(position.toMove())), G::pack(position.discs(opposite(position.toMove())))};
  }

  bool operator==(const Board&) const = default;

  [[gnu::always_inline]] constexpr Bits empties() const { return G::kAll & ~(mover | opponent); }

  [[gnu::always_inline]] Bits moves() const { return empties() & lineEnds(mover, opponent); }

  /// The discs that a move on an empty cell would flip; none when it is illegal.
  [[gnu::always_inline]] Bits flips(int cell) const { return lineFlips(mover, opponent, cell); }

  [[gnu::always_inline]] constexpr Board after(int cell, const Bits& flipped) const {
    return {opponent ^ flipped, mover | flipped | G::bit(cell)};
  }
  [[gnu::always_inline]] Board after(int cell) const { return after(cell, flips(cell)); }
  constexpr Board afterPass() const { return {opponent, mover}; }

  /// The mover's margin if the game ended here.
  constexpr int margin() const { return G::kRules.margin(popCount(mover), popCount(opponent)); }
};

}  // namespace reversi
