#pragma once

#include <array>
#include <utility>

#include "engine/search/table.hpp"

namespace reversi {

template <typename G>
struct Move {
  typename G::Bits flipped;
  /// The opponent's legal moves afterwards.
  typename G::Bits replies;
  int cell;
  /// Higher is tried sooner.
  int promise;
};

/// Moves to try, the most promising first. Most nodes need only one, so they are sorted as they are taken.
template <typename G>
class MoveList {
 public:
  [[gnu::always_inline]] Move<G>& add(const Board<G>& board, int cell) {
    Move<G>& move = moves_[count_++];
    move.cell = cell;
    move.flipped = board.flips(cell);
    move.replies = board.after(cell, move.flipped).moves();
    return move;
  }

  Move<G>* begin() { return moves_.data(); }
  Move<G>* end() { return moves_.data() + count_; }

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
  std::array<Move<G>, G::kSquares> moves_;
  int count_ = 0;
  int taken_ = 0;
};

/// The table's move for a position, if it has one and that is among the legal `moves`.
template <typename Bits>
int hintedCell(const Table::Entry* entry, const Bits& moves) {
  return entry != nullptr && entry->cell != kNoCell && testBit(moves, entry->cell) ? entry->cell : kNoCell;
}

}  // namespace reversi
