#pragma once

#include <algorithm>
#include <array>

#include "rules/geometry.hpp"

namespace reversi {

/// The parts of a board that players tell apart.
template <typename G>
struct Regions {
  using Bits = typename G::Bits;

  static constexpr int fromEdge(int line) { return std::min(line, G::kSize - 1 - line); }

  static constexpr Bits kCorners = G::pack(G::kRules.corners());
  static constexpr Bits kBesideCorners = [] {
    SquareSet beside;
    for (int way = 0; way < 9; ++way) beside = beside | G::kRules.corners().shifted(way % 3 - 1, way / 3 - 1);
    return G::pack(beside & G::kRules.squares()) & ~kCorners;
  }();
  static constexpr Bits kEdges = G::where([](int x, int y) { return fromEdge(x) == 0 || fromEdge(y) == 0; });
  static constexpr Bits kCSquares = kBesideCorners & kEdges;
  static constexpr Bits kXSquares = kBesideCorners & ~kEdges;

  static constexpr int quadrantOf(int cell) {
    return (cell % G::kStride >= G::kSize / 2 ? 1 : 0) + (cell / G::kStride >= G::kSize / 2 ? 2 : 0);
  }
  static constexpr std::array<Bits, 4> kQuadrants = [] {
    std::array<Bits, 4> quadrants{};
    for (const Square square : SquareSet::board(G::kSize)) {
      quadrants[quadrantOf(G::cellOf(square))] |= G::bit(G::cellOf(square));
    }
    return quadrants;
  }();

  /// The quadrants that hold an odd number of the cells. A move there tends to be the last in its region.
  static Bits oddQuadrants(const Bits& cells) {
    Bits odd{};
    for (const Bits& quadrant : kQuadrants) odd |= (popCount(cells & quadrant) & 1) != 0 ? quadrant : Bits{};
    return odd;
  }
};

}  // namespace reversi
