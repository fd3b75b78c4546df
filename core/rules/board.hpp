#pragma once

#include "rules/geometry.hpp"
#include "rules/position.hpp"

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

  constexpr Bits empties() const { return G::kAll & ~(mover | opponent); }

  constexpr Bits moves() const {
    const Bits inner = opponent & G::kInnerColumns;
    return empties() & (lineEnds<1>(inner) | lineEnds<G::kStride - 1>(inner) | lineEnds<G::kStride>(opponent) |
                        lineEnds<G::kStride + 1>(inner));
  }

  /// The discs that a move on an empty cell would flip; none when it is illegal.
  constexpr Bits flips(int cell) const {
    const Bits placed = G::bit(cell);
    const Bits inner = opponent & G::kInnerColumns;
    return lineFlips<1>(placed, inner) | lineFlips<G::kStride - 1>(placed, inner) |
           lineFlips<G::kStride>(placed, opponent) | lineFlips<G::kStride + 1>(placed, inner);
  }

  constexpr Board after(int cell, const Bits& flipped) const {
    return {opponent ^ flipped, mover | flipped | G::bit(cell)};
  }
  constexpr Board after(int cell) const { return after(cell, flips(cell)); }
  constexpr Board afterPass() const { return {opponent, mover}; }

 private:
  /// Shifts towards higher cells when `Step` is positive.
  template <int Step>
  static constexpr Bits shifted(const Bits& bits) {
    if constexpr (Step > 0) {
      return bits << Step;
    } else {
      return bits >> -Step;
    }
  }

  /// The unbroken runs of `through` that begin next to a cell of `from`, found two cells at a time.
  template <int Step>
  static constexpr Bits runs(const Bits& from, const Bits& through) {
    Bits run = through & shifted<Step>(from);
    run |= through & shifted<Step>(run);
    const Bits pairs = through & shifted<Step>(through);
    for (int length = 2; length < G::kSize - 2; length += 2) run |= pairs & shifted<2 * Step>(run);
    return run;
  }

  template <int Step>
  constexpr Bits lineEnds(const Bits& flippable) const {
    return shifted<Step>(runs<Step>(mover, flippable)) | shifted<-Step>(runs<-Step>(mover, flippable));
  }

  template <int Step>
  constexpr Bits lineFlips(const Bits& placed, const Bits& flippable) const {
    const Bits forward = runs<Step>(placed, flippable);
    const Bits backward = runs<-Step>(placed, flippable);
    return (any(shifted<Step>(forward) & mover) ? forward : Bits{}) |
           (any(shifted<-Step>(backward) & mover) ? backward : Bits{});
  }
};

}  // namespace reversi
