#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <type_traits>

#include "rules/bits.hpp"
#include "rules/rules.hpp"

namespace reversi {

/// The rules as a type, and how their squares lie in a bit set. A "cell" is a square's bit index.
template <int Size, Variant Kind = Variant::Standard>
struct Geometry {
  static constexpr Rules kRules = Rules::of(Kind, Size);
  static_assert(isBoardSize(Size) && kRules.size() == Size);

  static constexpr int kSize = Size;
  static constexpr int kSquares = kRules.squareCount();
  /// 6x6 sits inside an 8x8 word, and the wide boards inside 16x16, so two sets of routines serve all six sizes.
  static constexpr bool kOneWord = Size <= 8;
  static constexpr int kStride = kOneWord ? 8 : 16;
  static constexpr int kCells = kStride * Size;

  using Bits = std::conditional_t<kOneWord, std::uint64_t, WideBits<4>>;

  static constexpr int cellOf(Square square) { return square.row() * kStride + square.column(); }
  static constexpr Square squareOf(int cell) { return {cell % kStride, cell / kStride}; }
  static constexpr Bits bit(int cell) { return singleBit<Bits>(cell); }

  // A SquareSet is a wide board's bit set, so only the one-word boards have rows to move.
  static constexpr Bits pack(const SquareSet& squares) {
    const auto wide = std::bit_cast<WideBits<4>>(squares);
    if constexpr (kOneWord) {
      Bits bits = 0;
      for (int row = 0; row < Size; ++row) bits |= (wide.words[row / 4] >> (row % 4 * 16) & 0xff) << (row * 8);
      return bits;
    } else {
      return wide;
    }
  }

  static constexpr SquareSet unpack(const Bits& bits) {
    WideBits<4> wide;
    if constexpr (kOneWord) {
      for (int row = 0; row < Size; ++row) wide.words[row / 4] |= (bits >> (row * 8) & 0xff) << (row % 4 * 16);
    } else {
      wide = bits;
    }
    return std::bit_cast<SquareSet>(wide);
  }

  /// The squares for which `holds(column, row)`.
  static constexpr Bits where(auto holds) {
    Bits bits{};
    for (const Square square : kRules.squares()) {
      if (holds(square.column(), square.row())) bits |= bit(cellOf(square));
    }
    return bits;
  }

  static constexpr Bits kAll = pack(kRules.squares());
};

/// Calls `visit` with their `Geometry`: the one place where rules become a type.
template <typename Visitor>
decltype(auto) withGeometry(Rules rules, Visitor&& visit) {
  assert(isBoardSize(rules.size()));
  if (rules == Rules::anti()) return visit(Geometry<8, Variant::Anti>{});
  if (rules == Rules::octagon()) return visit(Geometry<10, Variant::Octagon>{});
  switch (rules.size()) {
    case 6: return visit(Geometry<6>{});
    case 8: return visit(Geometry<8>{});
    case 10: return visit(Geometry<10>{});
    case 12: return visit(Geometry<12>{});
    case 14: return visit(Geometry<14>{});
    default: return visit(Geometry<16>{});
  }
}

}  // namespace reversi
