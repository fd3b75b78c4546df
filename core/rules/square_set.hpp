#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>

#include "rules/bits.hpp"
#include "rules/square.hpp"

namespace reversi {

/// A set of squares on any board size. It iterates in reading order.
class SquareSet {
  using Bits = WideBits<kMaxSize * kMaxSize / 64>;

 public:
  class Iterator {
   public:
    using value_type = Square;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(const Bits& remaining) : remaining_(remaining) {}

    constexpr Square operator*() const {
      Bits copy = remaining_;
      return Square::fromIndex(popLowest(copy));
    }
    constexpr Iterator& operator++() {
      popLowest(remaining_);
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

   private:
    Bits remaining_;
  };

  constexpr SquareSet() = default;
  constexpr SquareSet(std::initializer_list<Square> squares) {
    for (const Square square : squares) insert(square);
  }

  /// Every square of a board.
  static constexpr SquareSet board(int size) {
    SquareSet all;
    const std::uint64_t wholeRow = (std::uint64_t{1} << size) - 1;
    for (int row = 0; row < size; ++row) all.bits_.words[row * kMaxSize / 64] |= wholeRow << (row * kMaxSize % 64);
    return all;
  }

  constexpr void insert(Square square) { bits_ |= singleBit<Bits>(square.index()); }
  constexpr void erase(Square square) { bits_ &= ~singleBit<Bits>(square.index()); }
  constexpr bool contains(Square square) const { return testBit(bits_, square.index()); }
  constexpr bool empty() const { return !any(bits_); }
  constexpr int count() const { return popCount(bits_); }

  /// Each square moved by -1, 0 or 1 each way. Some may then lie outside a smaller board.
  constexpr SquareSet shifted(int columns, int rows) const {
    constexpr std::uint64_t kFirstColumn = 0x0001'0001'0001'0001;
    constexpr int kLastRow = 64 - kMaxSize;
    const auto& from = bits_.words;
    SquareSet moved;
    for (std::size_t i = 0; i < from.size(); ++i) {
      std::uint64_t word = from[i];
      if (rows > 0) word = word << kMaxSize | (i > 0 ? from[i - 1] >> kLastRow : 0);
      if (rows < 0) word = word >> kMaxSize | (i + 1 < from.size() ? from[i + 1] << kLastRow : 0);
      if (columns > 0) word = word << 1 & ~kFirstColumn;
      if (columns < 0) word = (word & ~kFirstColumn) >> 1;
      moved.bits_.words[i] = word;
    }
    return moved;
  }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return {}; }

  friend constexpr SquareSet operator|(const SquareSet& a, const SquareSet& b) { return SquareSet(a.bits_ | b.bits_); }
  friend constexpr SquareSet operator&(const SquareSet& a, const SquareSet& b) { return SquareSet(a.bits_ & b.bits_); }
  friend constexpr SquareSet operator-(const SquareSet& a, const SquareSet& b) { return SquareSet(a.bits_ & ~b.bits_); }
  bool operator==(const SquareSet&) const = default;

 private:
  constexpr explicit SquareSet(const Bits& bits) : bits_(bits) {}

  Bits bits_;
};

}  // namespace reversi
