#include "rules/wide_moves.hpp"

#include <algorithm>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace reversi {
namespace {

using Bits = WideBits<4>;

constexpr int kStride = 16;
constexpr int kLast = kStride - 1;

#if defined(__wasm__) && !defined(__wasm_simd128__)
constexpr bool kUsesRows = false;
#else
constexpr bool kUsesRows = std::endian::native == std::endian::little;
#endif

/// A row to a lane, so that a sideways shift cannot wrap into the next row.
struct Rows {
  using Half [[gnu::vector_size(16)]] = std::uint16_t;

  Half top;
  Half bottom;

  friend Rows operator&(const Rows& a, const Rows& b) { return {a.top & b.top, a.bottom & b.bottom}; }
  friend Rows operator|(const Rows& a, const Rows& b) { return {a.top | b.top, a.bottom | b.bottom}; }
};

/// Eight lanes from `First` on, out of two halves laid end to end.
template <int First>
Rows::Half window(Rows::Half a, Rows::Half b) {
  return __builtin_shufflevector(a, b, First, First + 1, First + 2, First + 3, First + 4, First + 5, First + 6,
                                 First + 7);
}

template <int Across, int Down>
[[gnu::always_inline]] inline Rows shifted(Rows rows) {
  if constexpr (Down > 0) rows = {window<8 - Down>(Rows::Half{}, rows.top), window<8 - Down>(rows.top, rows.bottom)};
  if constexpr (Down < 0) rows = {window<-Down>(rows.top, rows.bottom), window<-Down>(rows.bottom, Rows::Half{})};
  if constexpr (Across > 0) rows = {rows.top << Across, rows.bottom << Across};
  if constexpr (Across < 0) rows = {rows.top >> -Across, rows.bottom >> -Across};
  return rows;
}

/// Each step doubles the length of the runs found.
template <int Across, int Down>
[[gnu::always_inline]] inline Rows endsTowards(const Rows& mover, const Rows& opponent) {
  Rows reached = mover | (opponent & shifted<Across, Down>(mover));
  Rows through = opponent & shifted<Across, Down>(opponent);
  reached = reached | (through & shifted<2 * Across, 2 * Down>(reached));
  through = through & shifted<2 * Across, 2 * Down>(through);
  reached = reached | (through & shifted<4 * Across, 4 * Down>(reached));
  through = through & shifted<4 * Across, 4 * Down>(through);
  reached = reached | (through & shifted<8 * Across, 8 * Down>(reached));
  return shifted<Across, Down>(reached & opponent);
}

/// A bit for each row that is empty.
[[gnu::always_inline]] inline unsigned emptyRows(const Rows& rows) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(
      wasm_i8x16_narrow_i16x8(std::bit_cast<v128_t>(rows.top == 0), std::bit_cast<v128_t>(rows.bottom == 0)));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(
      _mm_packs_epi16(std::bit_cast<__m128i>(rows.top == 0), std::bit_cast<__m128i>(rows.bottom == 0)));
#else
  unsigned bits = 0;
  for (int i = 0; i < 8; ++i) bits |= unsigned{rows.top[i] == 0} << i | unsigned{rows.bottom[i] == 0} << (8 + i);
  return bits;
#endif
}

/// All of each row whose bit is set.
[[gnu::always_inline]] inline Rows wholeRows(unsigned bits) {
  constexpr Rows::Half kBitOfRow{1, 2, 4, 8, 16, 32, 64, 128};
  const Rows::Half spread = Rows::Half{} + static_cast<std::uint16_t>(bits);
  return {std::bit_cast<Rows::Half>((spread & kBitOfRow) == kBitOfRow),
          std::bit_cast<Rows::Half>((spread & kBitOfRow << 8) == kBitOfRow << 8)};
}

/// What a move flips in a line of sixteen cells, given those that are not the mover's and not the opponent's.
[[gnu::always_inline]] inline unsigned flipsInLine(unsigned notOwn, unsigned notOther, int place) {
  const unsigned above = ~1U << place;
  const unsigned below = (1U << place) - 1;
  const unsigned stopsAbove = notOther & above;
  const unsigned endAbove = stopsAbove & -stopsAbove & ~notOwn;
  const unsigned endBelow = 1U << std::bit_width(notOther & below) >> 1 & ~notOwn;
  return ((endAbove - unsigned{endAbove != 0}) & above) | (-(endBelow << 1) & below);
}

/// The main diagonal, falling or rising, with empty rows around it. Any other is a run of sixteen of these rows.
template <bool Falling>
constexpr auto kDiagonalRows = [] {
  std::array<std::uint16_t, kLast + kStride + kLast> rows{};
  for (int i = 0; i < kStride; ++i) rows[kLast + i] = static_cast<std::uint16_t>(1 << (Falling ? i : kLast - i));
  return rows;
}();

/// A column or a diagonal has one cell in each row, so it can be gathered into a word and treated like a row.
[[maybe_unused]] Bits gatheredFlips(const Bits& mover, const Bits& opponent, int cell) {
  const auto own = std::bit_cast<Rows>(mover);
  const auto other = std::bit_cast<Rows>(opponent);
  const int column = cell & kLast;
  const int row = cell >> 4;
  const auto along = [&](const Rows& line) __attribute__((always_inline)) {
    return line & wholeRows(flipsInLine(emptyRows(own & line), emptyRows(other & line), row));
  };
  const auto rowsFrom = [](const std::uint16_t& first) {
    Rows rows;
    std::memcpy(&rows, &first, sizeof rows);
    return rows;
  };
  const auto inEveryRow = [](unsigned bits) {
    const Rows::Half half = Rows::Half{} + static_cast<std::uint16_t>(bits);
    return Rows{half, half};
  };
  const auto gapsInRow = [row](const Bits& discs) {
    return ~static_cast<unsigned>(discs.words[row >> 2] >> (row & 3) * kStride) & 0xffff;
  };
  const Rows across = wholeRows(1U << row) & inEveryRow(flipsInLine(gapsInRow(mover), gapsInRow(opponent), column));
  return std::bit_cast<Bits>(across | along(inEveryRow(1U << column)) |
                             along(rowsFrom(kDiagonalRows<true>[kLast + column - row])) |
                             along(rowsFrom(kDiagonalRows<false>[2 * kLast - column - row])));
}

[[maybe_unused]] Bits walkedFlips(const Bits& mover, const Bits& opponent, int cell) {
  Bits flipped;
  const auto walk = [&](int step, int room) {
    int end = cell + step;
    for (; room > 1 && testBit(opponent, end); --room) end += step;
    if (end == cell + step || !testBit(mover, end)) return;
    for (end -= step; end != cell; end -= step) flipped.words[end >> 6] |= std::uint64_t{1} << (end & 63);
  };
  const int left = cell % kStride;
  const int above = cell / kStride;
  const int right = kLast - left;
  const int below = kLast - above;
  walk(1, right);
  walk(-1, left);
  walk(kStride, below);
  walk(-kStride, above);
  walk(kStride + 1, std::min(below, right));
  walk(kStride - 1, std::min(below, left));
  walk(-kStride + 1, std::min(above, right));
  walk(-kStride - 1, std::min(above, left));
  return flipped;
}

}  // namespace

Bits lineEnds(const Bits& mover, const Bits& opponent) {
  if constexpr (kUsesRows) {
    const auto own = std::bit_cast<Rows>(mover);
    const auto other = std::bit_cast<Rows>(opponent);
    return std::bit_cast<Bits>(endsTowards<1, 0>(own, other) | endsTowards<-1, 0>(own, other) |
                               endsTowards<0, 1>(own, other) | endsTowards<0, -1>(own, other) |
                               endsTowards<1, 1>(own, other) | endsTowards<-1, -1>(own, other) |
                               endsTowards<1, -1>(own, other) | endsTowards<-1, 1>(own, other));
  } else {
    Bits ends;
    for (Bits empties = ~(mover | opponent); any(empties);) {
      const int cell = popLowest(empties);
      if (any(lineFlips(mover, opponent, cell))) ends |= singleBit<Bits>(cell);
    }
    return ends;
  }
}

Bits lineFlips(const Bits& mover, const Bits& opponent, int cell) {
  if constexpr (kUsesRows) {
    return gatheredFlips(mover, opponent, cell);
  } else {
    return walkedFlips(mover, opponent, cell);
  }
}

}  // namespace reversi
