#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/position.hpp"

// What a player looks for on the board.
namespace reversi::coach {

SquareSet corners(int size);

/// An edge or a long diagonal, seen from one of its corners.
struct Lane {
  Square corner;
  Square farCorner;

  /// So many squares from the corner.
  Square at(int steps) const;
  int length() const;
  SquareSet squares() const;
};

/// Each edge twice, once from each end.
std::array<Lane, 8> edges(int size);
/// From the corner to the opposite one. `at(1)` is the corner's X-square.
Lane diagonalFrom(Square corner, int size);
bool isOnEdge(Square square, int size);

/// The same discs with `side` to move.
Position turnOf(const Position& position, Color side);
SquareSet movesOf(const Position& position, Color side);
/// The moves that touch no empty corner.
SquareSet safeMovesOf(const Position& position, Color side);

/// The corners that `side` could take if it were to move.
SquareSet cornersOpenTo(const Position& position, Color side);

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
std::vector<SquareSet> emptyRegions(const Position& position);

}  // namespace reversi::coach
