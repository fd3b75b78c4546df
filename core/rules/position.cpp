#include "rules/position.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "rules/board.hpp"

namespace reversi {
namespace {

/// A set of squares as one word a row, which stays quick to read when a build for size inlines nothing.
using RowBits = std::array<std::uint16_t, kMaxSize>;
static_assert(std::bit_cast<RowBits>(SquareSet{Square(2, 5)})[5] == 1 << 2);

/// How many discs a move would flip in one direction. For one move, walking is quicker than repacking the bitboards
/// that find every move at once.
int runLength(const std::uint16_t* mover, const std::uint16_t* opponent, Square square, int right, int down) {
  int column = square.column() + right;
  int row = square.row() + down;
  for (int length = 0; column >= 0 && row >= 0 && row < kMaxSize; ++length, column += right, row += down) {
    if ((opponent[row] >> column & 1) == 0) return (mover[row] >> column & 1) != 0 ? length : 0;
  }
  return 0;
}

SquareSet flipsByWalking(Square square, const SquareSet& moverDiscs, const SquareSet& opponentDiscs) {
  const auto mover = std::bit_cast<RowBits>(moverDiscs);
  const auto opponent = std::bit_cast<RowBits>(opponentDiscs);
  RowBits flipped{};
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      for (int step = runLength(mover.data(), opponent.data(), square, right, down); step > 0; --step) {
        flipped[square.row() + step * down] |= 1U << (square.column() + step * right);
      }
    }
  }
  return std::bit_cast<SquareSet>(flipped);
}

bool canMove(const Position& position) {
  const auto mover = std::bit_cast<RowBits>(position.discs(position.toMove()));
  const auto opponent = std::bit_cast<RowBits>(position.discs(opposite(position.toMove())));
  const int size = position.size();
  for (int row = 0; row < size; ++row) {
    const unsigned near = opponent[std::max(row - 1, 0)] | opponent[row] | opponent[std::min(row + 1, size - 1)];
    std::uint64_t candidates = (near | near << 1 | near >> 1) & ~(mover[row] | opponent[row]) & ((1U << size) - 1);
    while (candidates != 0) {
      const Square square(popLowest(candidates), row);
      for (int way = 0; way < 9; ++way) {
        if (runLength(mover.data(), opponent.data(), square, way % 3 - 1, way / 3 - 1) == 0) continue;
        if (position.rules().has(square)) return true;
      }
    }
  }
  return false;
}

}  // namespace

Position Position::start(Rules rules) {
  assert(isBoardSize(rules.size()));
  const int high = rules.size() / 2;
  const int low = high - 1;
  return {rules, {.black = {{high, low}, {low, high}}, .white = {{low, low}, {high, high}}}, Color::Black};
}

std::expected<Position, SetupError> Position::fromSetup(Rules rules, const ByColor<SquareSet>& discs, Color toMove) {
  if (!isBoardSize(rules.size())) return std::unexpected(SetupError::UnsupportedSize);
  if (!((discs.black | discs.white) - rules.squares()).empty()) return std::unexpected(SetupError::DiscOffBoard);
  if (!(discs.black & discs.white).empty()) return std::unexpected(SetupError::SquareHeldTwice);
  return Position(rules, discs, toMove);
}

std::optional<Color> Position::at(Square square) const {
  for (const Color color : kColors) {
    if (discs_[color].contains(square)) return color;
  }
  return std::nullopt;
}

SquareSet Position::legalMoves() const {
  return withGeometry(rules_, [this]<typename G>(G) { return G::unpack(Board<G>::from(*this).moves()); });
}

SquareSet Position::flips(Square square) const {
  if (!rules_.has(square) || at(square)) return {};
  return flipsByWalking(square, discs_[toMove_], discs_[opposite(toMove_)]);
}

std::optional<Illegal> Position::whyIllegal(Square square) const {
  if (!rules_.has(square)) return Illegal::OffBoard;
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
  assert(fromSetup(rules_, next.discs_, next.toMove_) && next.empties().count() == empties().count() - 1);
  return next;
}

Position Position::afterTurn(Square square) const {
  const Position next = after(square);
  return next.mustPass() ? next.afterPass() : next;
}

Position Position::afterPass() const { return {rules_, discs_, opposite(toMove_)}; }

std::optional<Position> Position::under(Rules other) const {
  const auto moved = fromSetup(other, discs_, toMove_);
  return moved && other.size() == size() ? std::optional(*moved) : std::nullopt;
}

std::optional<Color> Position::leader() const {
  const int lead = margin(Color::Black);
  if (lead == 0) return std::nullopt;
  return lead > 0 ? Color::Black : Color::White;
}

ByColor<int> Position::officialScore() const {
  const int moreForBlack = rules_.fewerDiscsWin() ? margin(Color::White) : margin(Color::Black);
  return {(rules_.squareCount() + moreForBlack) / 2, (rules_.squareCount() - moreForBlack) / 2};
}

int Position::margin(Color side) const { return rules_.margin(count(side), count(opposite(side))); }

}  // namespace reversi
