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
  /// The squares that lie so far from the nearest edge and from the nearest edge across it.
  static constexpr Bits ring(int nearer, int further) {
    return G::where([=](int x, int y) {
      return std::min(fromEdge(x), fromEdge(y)) == nearer && std::max(fromEdge(x), fromEdge(y)) == further;
    });
  }

  static constexpr Bits kCorners = ring(0, 0);
  static constexpr Bits kCSquares = ring(0, 1);
  static constexpr Bits kXSquares = ring(1, 1);
  static constexpr Bits kEdges = G::where([](int x, int y) { return fromEdge(x) == 0 || fromEdge(y) == 0; });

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
