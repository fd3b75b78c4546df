#include "coach/explain/features.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace reversi::coach {
namespace {

struct Axis {
  int columns;
  int rows;
};

constexpr std::array<Axis, 4> kAxes{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

SquareSet besideAlong(const SquareSet& squares, Axis axis) {
  return squares.shifted(axis.columns, axis.rows) | squares.shifted(-axis.columns, -axis.rows);
}

/// The squares at the ends of this axis's lines, and all squares of its full lines.
SquareSet closedAlong(const Position& position, Axis axis) {
  const SquareSet board = position.rules().squares();
  SquareSet open = position.empties();
  for (int steps = 1; steps < position.size(); ++steps) open = (open | besideAlong(open, axis)) & board;
  return board - (open & board.shifted(axis.columns, axis.rows) & board.shifted(-axis.columns, -axis.rows));
}

}  // namespace

SquareSet corners(int size) { return {{0, 0}, {size - 1, 0}, {0, size - 1}, {size - 1, size - 1}}; }

Square Lane::at(int steps) const {
  const auto toward = [&](int from, int to) { return from + steps * std::clamp(to - from, -1, 1); };
  return {toward(corner.column(), farCorner.column()), toward(corner.row(), farCorner.row())};
}

int Lane::length() const {
  return 1 + std::max(std::abs(corner.column() - farCorner.column()), std::abs(corner.row() - farCorner.row()));
}

SquareSet Lane::squares() const {
  SquareSet all;
  for (int steps = 0; steps < length(); ++steps) all.insert(at(steps));
  return all;
}

std::array<Lane, 8> edges(int size) {
  std::array<Lane, 8> all;
  std::size_t count = 0;
  for (const Square corner : corners(size)) {
    all[count++] = {corner, {size - 1 - corner.column(), corner.row()}};
    all[count++] = {corner, {corner.column(), size - 1 - corner.row()}};
  }
  return all;
}

Lane diagonalFrom(Square corner, int size) { return {corner, {size - 1 - corner.column(), size - 1 - corner.row()}}; }

bool isOnEdge(Square square, int size) { return square.column() % (size - 1) == 0 || square.row() % (size - 1) == 0; }

Position turnOf(const Position& position, Color side) {
  return position.toMove() == side ? position : position.afterPass();
}

SquareSet movesOf(const Position& position, Color side) { return turnOf(position, side).legalMoves(); }

SquareSet safeMovesOf(const Position& position, Color side) {
  return movesOf(position, side) - neighbours(corners(position.size()) & position.empties(), position.size());
}

SquareSet cornersOpenTo(const Position& position, Color side) {
  return movesOf(position, side) & corners(position.size());
}

SquareSet neighbours(const SquareSet& squares, int size) {
  const SquareSet sideways = besideAlong(squares, {1, 0});
  return (sideways | besideAlong(sideways | squares, {0, 1})) & SquareSet::board(size);
}

std::optional<Square> emptyCornerBeside(const Position& position, Square square) {
  const SquareSet found = neighbours({square}, position.size()) & corners(position.size()) & position.empties();
  return found.empty() ? std::nullopt : std::optional(*found.begin());
}

SquareSet stableDiscs(const Position& position) {
  std::array<SquareSet, kAxes.size()> closed;
  std::ranges::transform(kAxes, closed.begin(), [&](Axis axis) { return closedAlong(position, axis); });
  const auto stableOf = [&](Color side) {
    for (SquareSet stable;;) {
      SquareSet safe = position.discs(side);
      for (std::size_t i = 0; i < kAxes.size(); ++i) safe = safe & (closed[i] | besideAlong(stable, kAxes[i]));
      if (safe == stable) return stable;
      stable = safe;
    }
  };
  return stableOf(Color::Black) | stableOf(Color::White);
}

SquareSet frontierDiscs(const Position& position) {
  const SquareSet empties = position.empties();
  return neighbours(empties, position.size()) - empties;
}

SquareSet emptyRegion(const Position& position, Square square) {
  const SquareSet empties = position.empties();
  SquareSet region;
  for (SquareSet added{square}; !added.empty(); added = (neighbours(added, position.size()) & empties) - region) {
    region = region | added;
  }
  return region;
}

std::vector<SquareSet> emptyRegions(const Position& position) {
  std::vector<SquareSet> regions;
  for (SquareSet left = position.empties(); !left.empty(); left = left - regions.back()) {
    regions.push_back(emptyRegion(position, *left.begin()));
  }
  return regions;
}

}  // namespace reversi::coach
