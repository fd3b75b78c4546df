#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace reversi {

/// A history heuristic: how much a move on each cell has lately added to the static value. Neighbouring nodes differ
/// in a few discs, so most moves do much the same in all of them, and their values can be foretold without making them.
template <typename G>
class Gains {
 public:
  /// Moves in the order of their expected gains.
  class Queue {
   public:
    [[gnu::always_inline]] Queue(const Gains& gains, int empties, const typename G::Bits& moves) {
      int count = 0;
      int highest = INT32_MIN;
      forEachBit(moves, [&](int cell) {
        const int key = gains.gains_[empties & 1][cell] << kCellBits | cell;
        keys_[count++] = key;
        highest = std::max(highest, key);
      });
      count_ = count;
      highest_ = highest;
    }

    bool empty() const { return count_ == 0; }
    int nextGain() const { return highest_ >> kCellBits; }

    /// Returns the cell.
    [[gnu::always_inline]] int take() {
      const int taken = highest_;
      const int count = --count_;
      const int last = keys_[count];
      int highest = INT32_MIN;
      for (int i = 0; i < count; ++i) {
        const int key = keys_[i] == taken ? last : keys_[i];
        keys_[i] = key;
        highest = std::max(highest, key);
      }
      highest_ = highest;
      return taken & ((1 << kCellBits) - 1);
    }

   private:
    static constexpr int kCellBits = 8;

    /// A gain, with the cell in the lowest bits.
    std::array<int, G::kSquares> keys_;
    int count_;
    int highest_;
  };

  void clear() { gains_ = {}; }

  void learn(int empties, int cell, int gain) {
    int& known = gains_[empties & 1][cell];
    known += (gain - known) >> kMemoryBits;
  }

 private:
  /// A new gain counts for a half on a small board, and for a quarter on a wide one, where less changes with a move.
  static constexpr int kMemoryBits = G::kOneWord ? 1 : 2;

  /// Passes are rare, so the parity of the empty squares stands for the side.
  std::array<std::array<int, G::kCells>, 2> gains_{};
};

}  // namespace reversi
