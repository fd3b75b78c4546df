#pragma once

#include <cassert>
#include <cstdint>
#include <type_traits>

#include "rules/bits.hpp"
#include "rules/square_set.hpp"

namespace reversi {

/// How the squares of one board size lie in a bit set. A "cell" is a square's bit index.
template <int Size>
struct Geometry {
  static_assert(isBoardSize(Size));

  static constexpr int kSize = Size;
  /// 6x6 sits inside an 8x8 word, so both sizes can share the one-word routines.
  static constexpr int kStride = Size <= 8 ? 8 : Size;
  static constexpr int kCells = kStride * Size;

  using Bits = std::conditional_t<(kCells <= 64), std::uint64_t, WideBits<(kCells + 63) / 64>>;

  static constexpr int cellOf(Square square) { return square.row() * kStride + square.column(); }
  static constexpr Square squareOf(int cell) { return {cell % kStride, cell / kStride}; }
  static constexpr Bits bit(int cell) { return singleBit<Bits>(cell); }

  static constexpr Bits pack(const SquareSet& squares) {
    Bits bits{};
    for (const Square square : squares) bits |= bit(cellOf(square));
    return bits;
  }

  static constexpr SquareSet unpack(Bits bits) {
    SquareSet squares;
    while (any(bits)) squares.insert(squareOf(popLowest(bits)));
    return squares;
  }

  static constexpr Bits columns(int first, int last) {
    Bits bits{};
    for (int row = 0; row < Size; ++row) {
      for (int column = first; column <= last; ++column) bits |= bit(cellOf({column, row}));
    }
    return bits;
  }

  static constexpr Bits kAll = columns(0, Size - 1);
  /// Only these can be flipped by a line that runs sideways, which also stops a shift wrapping into the next row.
  static constexpr Bits kInnerColumns = columns(1, Size - 2);
};

/// Calls `visit(Geometry<size>{})`: the one place where a size becomes a type.
template <typename Visitor>
decltype(auto) withGeometry(int size, Visitor&& visit) {
  assert(isBoardSize(size));
  switch (size) {
    case 6: return visit(Geometry<6>{});
    case 8: return visit(Geometry<8>{});
    case 10: return visit(Geometry<10>{});
    case 12: return visit(Geometry<12>{});
    case 14: return visit(Geometry<14>{});
    default: return visit(Geometry<16>{});
  }
}

}  // namespace reversi
