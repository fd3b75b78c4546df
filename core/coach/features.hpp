#pragma once

#include <optional>

#include "rules/position.hpp"

// What a player looks for on the board.
namespace reversi::coach {

SquareSet corners(int size);

/// The squares that touch any of `squares`, also diagonally.
SquareSet neighbours(const SquareSet& squares, int size);

/// The empty corner that `square` touches, if any.
std::optional<Square> emptyCornerBeside(const Position& position, Square square);

/// Discs of both colours that can never be flipped: along each of its four lines, such a disc touches the rim or a
/// stable disc of its own colour, or the line is full. A few discs that are safe for subtler causes are left out.
SquareSet stableDiscs(const Position& position);

/// Discs of both colours that touch an empty square.
SquareSet frontierDiscs(const Position& position);

/// The empty squares joined to the empty `square`, also diagonally, and that square itself.
SquareSet emptyRegion(const Position& position, Square square);

}  // namespace reversi::coach
