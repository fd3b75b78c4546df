#pragma once

#include <cstdint>

#include "engine/evaluation/regions.hpp"

namespace reversi {

/// Finds discs that can never be flipped, on a board of one word. It misses some, but is never wrong.
template <typename G>
class Stability {
  using Word = std::uint64_t;
  using R = Regions<G>;

 public:
  static Word of(Word discs, Word empties) {
    // A disc is safe along a line if the line is full, or if it has the rim or a stable friend on one side.
    const Word across = kSides | ~linesThrough<1>(empties, ~kLeft, ~kRight);
    const Word down = kEnds | ~linesThrough<8>(empties, kAll, kAll);
    const Word falling = R::kEdges | ~linesThrough<9>(empties, ~kLeft, ~kRight);
    const Word rising = R::kEdges | ~linesThrough<7>(empties, ~kRight, ~kLeft);
    Word stable = discs & across & down & falling & rising;
    for (Word known = 0; stable != known;) {
      known = stable;
      stable = discs & (across | known << 1 | known >> 1) & (down | known << 8 | known >> 8) &
               (falling | known << 9 | known >> 9) & (rising | known << 7 | known >> 7);
    }
    return stable;
  }

 private:
  static constexpr Word kAll = ~Word{0};
  static constexpr Word kLeft = 0x0101010101010101;
  static constexpr Word kRight = kLeft << 7;
  static constexpr Word kSides = G::where([](int x, int) { return R::fromEdge(x) == 0; });
  static constexpr Word kEnds = G::where([](int, int y) { return R::fromEdge(y) == 0; });

  /// The lines in one direction that hold any of the cells. The masks are where a step up, or down, may land.
  template <int Step>
  static Word linesThrough(Word cells, Word up, Word down) {
#pragma GCC unroll 3
    for (int step = Step; step <= 4 * Step; step *= 2) {
      cells |= (cells << step & up) | (cells >> step & down);
      up &= up << step;
      down &= down >> step;
    }
    return cells;
  }
};

}  // namespace reversi
