#pragma once

#include <optional>

#include "rules/position.hpp"

namespace reversi::coach {

/// A rectangle of the board, for a first hint.
struct HintRegion {
  Square topLeft;
  Square bottomRight;

  SquareSet squares() const;

  static HintRegion quarterWith(Square square, int size);
  /// The quarter that holds the answer, or else a half, that rules out some moves and still leaves a choice.
  static std::optional<HintRegion> narrowing(const Position& position, Square answer);
};

}  // namespace reversi::coach
