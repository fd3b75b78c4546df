#include "coach/features.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace reversi::coach {
namespace {

struct Step {
  int columns;
  int rows;

  Step reversed() const { return {-columns, -rows}; }
};

constexpr std::array<Step, 4> kAxes{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

std::optional<Square> next(Square square, Step step, int size) {
  const int column = square.column() + step.columns;
  const int row = square.row() + step.rows;
  if (column < 0 || row < 0 || column >= size || row >= size) return std::nullopt;
  return Square(column, row);
}

bool isFullFrom(const Position& position, Square square, Step step) {
  for (std::optional at = square; at; at = next(*at, step, position.size())) {
    if (!position.at(*at)) return false;
  }
  return true;
}

bool isSafeAlong(const Position& position, const SquareSet& stable, Square disc, Step axis) {
  for (const Step step : {axis, axis.reversed()}) {
    const auto beside = next(disc, step, position.size());
    if (!beside || (stable.contains(*beside) && position.at(*beside) == position.at(disc))) return true;
  }
  return isFullFrom(position, disc, axis) && isFullFrom(position, disc, axis.reversed());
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

SquareSet neighbours(const SquareSet& squares, int size) {
  SquareSet touching;
  for (const Square square : squares) {
    for (const Step axis : kAxes) {
      for (const Step step : {axis, axis.reversed()}) {
        if (const auto beside = next(square, step, size)) touching.insert(*beside);
      }
    }
  }
  return touching;
}

std::optional<Square> emptyCornerBeside(const Position& position, Square square) {
  const SquareSet found = neighbours({square}, position.size()) & corners(position.size()) & position.empties();
  return found.empty() ? std::nullopt : std::optional(*found.begin());
}

SquareSet stableDiscs(const Position& position) {
  const SquareSet discs = position.discs(Color::Black) | position.discs(Color::White);
  SquareSet stable;
  for (bool grew = true; grew;) {
    grew = false;
    for (const Square disc : discs - stable) {
      if (std::ranges::all_of(kAxes, [&](Step axis) { return isSafeAlong(position, stable, disc, axis); })) {
        stable.insert(disc);
        grew = true;
      }
    }
  }
  return stable;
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

}  // namespace reversi::coach
