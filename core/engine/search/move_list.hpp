#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "engine/search/table.hpp"

namespace reversi {

/// Stands for a static value that has not been worked out.
inline constexpr int kUnknown = kInfinity + 1;

template <typename G>
struct Move {
  typename G::Bits flipped;
  /// The opponent's legal moves afterwards.
  typename G::Bits replies;
  int cell;
  /// Higher is tried sooner.
  int promise;
  /// In the midgame search: the static value afterwards, for the side that moves.
  int glance;
};

/// Moves to try, the most promising first. Most nodes need only one, so they are sorted as they are taken.
template <typename G>
class MoveList {
 public:
  /// Leaves the moves unset: clearing them would cost a wide board more than the rest of a small node.
  MoveList() {}  // NOLINT(modernize-use-equals-default)

  [[gnu::always_inline]] Move<G>& add(const Board<G>& board, int cell) {
    Move<G>& move = moves_[count_++];
    move.cell = cell;
    move.glance = -kUnknown;
    move.flipped = board.flips(cell);
    move.replies = board.after(cell, move.flipped).moves();
    return move;
  }

  /// The moves that have not been taken.
  std::span<Move<G>> rest() { return {moves_.data() + taken_, moves_.data() + count_}; }

  /// Takes all that are left, the most promising first.
  std::span<Move<G>> takeRest() {
    const std::span<Move<G>> moves = rest();
    while (takeBest() != nullptr) continue;
    return moves;
  }

  int left() const { return count_ - taken_; }

  /// Null when all have been taken.
  const Move<G>* takeBest() {
    if (taken_ == count_) return nullptr;
    int best = taken_;
    int highest = moves_[best].promise;
    for (int i = taken_ + 1; i < count_; ++i) {
      best = moves_[i].promise > highest ? i : best;
      highest = std::max(highest, moves_[i].promise);
    }
    std::swap(moves_[taken_], moves_[best]);
    return &moves_[taken_++];
  }

 private:
  union {
    std::array<Move<G>, G::kSquares> moves_;
  };
  int count_ = 0;
  int taken_ = 0;
};

/// The table's move for a position, if it has one and that is among the legal `moves`.
template <typename Bits>
int hintedCell(const Table::Entry& entry, const Bits& moves) {
  return entry.cell != kNoCell && testBit(moves, entry.cell) ? entry.cell : kNoCell;
}

}  // namespace reversi
