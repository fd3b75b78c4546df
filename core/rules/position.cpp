#include "rules/position.hpp"

#include <cassert>

#include "rules/board.hpp"

namespace reversi {
namespace {

/// One move is quicker to walk square by square than to repack into the bitboards that find every move at once.
SquareSet flipsByWalking(Square square, const SquareSet& mover, const SquareSet& opponent) {
  const auto holds = [](const SquareSet& discs, int column, int row) {
    return column >= 0 && column < kMaxSize && row >= 0 && row < kMaxSize && discs.contains({column, row});
  };
  SquareSet flipped;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      int steps = 1;
      while (holds(opponent, square.column() + steps * right, square.row() + steps * down)) ++steps;
      if (steps == 1 || !holds(mover, square.column() + steps * right, square.row() + steps * down)) continue;
      while (--steps > 0) flipped.insert({square.column() + steps * right, square.row() + steps * down});
    }
  }
  return flipped;
}

bool canMove(const Position& position) {
  for (int row = 0; row < position.size(); ++row) {
    for (int column = 0; column < position.size(); ++column) {
      if (!position.at({column, row}) && !position.flips({column, row}).empty()) return true;
    }
  }
  return false;
}

}  // namespace

Position Position::start(int size) {
  assert(isBoardSize(size));
  const int high = size / 2;
  const int low = high - 1;
  return {size, {.black = {{high, low}, {low, high}}, .white = {{low, low}, {high, high}}}, Color::Black};
}

std::expected<Position, SetupError> Position::fromSetup(int size, const ByColor<SquareSet>& discs, Color toMove) {
  if (!isBoardSize(size)) return std::unexpected(SetupError::UnsupportedSize);
  if (!((discs.black | discs.white) - SquareSet::board(size)).empty()) return std::unexpected(SetupError::DiscOffBoard);
  if (!(discs.black & discs.white).empty()) return std::unexpected(SetupError::SquareHeldTwice);
  return Position(size, discs, toMove);
}

std::optional<Color> Position::at(Square square) const {
  for (const Color color : kColors) {
    if (discs_[color].contains(square)) return color;
  }
  return std::nullopt;
}

SquareSet Position::legalMoves() const {
  return withGeometry(size_, [this]<typename G>(G) { return G::unpack(Board<G>::from(*this).moves()); });
}

SquareSet Position::flips(Square square) const {
  if (!square.isOnBoard(size_) || at(square)) return {};
  return flipsByWalking(square, discs_[toMove_], discs_[opposite(toMove_)]);
}

std::optional<Illegal> Position::whyIllegal(Square square) const {
  if (!square.isOnBoard(size_)) return Illegal::OffBoard;
  if (!flips(square).empty()) return std::nullopt;
  if (isOver()) return Illegal::GameOver;
  return at(square) ? Illegal::Occupied : Illegal::FlipsNothing;
}

bool Position::mustPass() const { return !canMove(*this) && canMove(afterPass()); }

bool Position::isOver() const { return !canMove(*this) && !canMove(afterPass()); }

Position Position::after(Square square) const {
  const SquareSet flipped = flips(square);
  assert(!flipped.empty());
  Position next = afterPass();
  next.discs_[toMove_] = discs_[toMove_] | flipped | SquareSet{square};
  next.discs_[next.toMove_] = discs_[next.toMove_] - flipped;
  assert(fromSetup(size_, next.discs_, next.toMove_) && next.empties().count() == empties().count() - 1);
  return next;
}

Position Position::afterPass() const { return {size_, discs_, opposite(toMove_)}; }

std::optional<Color> Position::leader() const {
  const int lead = count(Color::Black) - count(Color::White);
  if (lead == 0) return std::nullopt;
  return lead > 0 ? Color::Black : Color::White;
}

ByColor<int> Position::officialScore() const {
  const int squares = size_ * size_;
  ByColor<int> score{squares / 2, squares / 2};
  if (const auto winner = leader()) {
    const Color loser = opposite(*winner);
    score[loser] = count(loser);
    score[*winner] = squares - count(loser);
  }
  return score;
}

int Position::margin(Color side) const {
  const auto score = officialScore();
  return score[side] - score[opposite(side)];
}

}  // namespace reversi
