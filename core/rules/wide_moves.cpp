#include "rules/wide_moves.hpp"

#include <algorithm>

namespace reversi {
namespace {

using Bits = WideBits<4>;

constexpr int kStride = 16;
constexpr int kLast = kStride - 1;

#if defined(__wasm__) && !defined(__wasm_simd128__)
constexpr bool kHasVectors = false;
#else
constexpr bool kHasVectors = true;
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

}  // namespace

Bits lineEnds(const Bits& mover, const Bits& opponent) {
  if constexpr (kHasVectors && std::endian::native == std::endian::little) {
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

}  // namespace reversi
