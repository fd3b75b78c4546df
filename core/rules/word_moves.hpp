#pragma once

#include <array>
#include <bit>
#include <cstdint>

// Move generation on a board of one word, eight cells to a row, written once for each kind of processor.
// `lineEnds` gives the cells just past a run of opposing discs that starts next to one of the mover's: the empty ones
// are the legal moves. `lineFlips` gives the discs that a move on an empty cell flips.
namespace reversi {
namespace word {

using Word = std::uint64_t;

/// Only these can be flipped by a line that runs sideways, which also stops a shift wrapping into the next row.
inline constexpr Word kInnerColumns = 0x7e7e7e7e7e7e7e7e;

/// The unbroken runs of `through` that begin next to a cell of `from`, found two cells at a time. `Lanes` is a word or
/// a vector of them.
template <bool Up, typename Lanes, typename Step>
[[gnu::always_inline]] inline Lanes runs(Lanes from, Lanes through, Step step) {
  const auto shifted = [](Lanes bits, Step places) { return Up ? bits << places : bits >> places; };
  Lanes run = through & shifted(from, step);
  run |= through & shifted(run, step);
  const Lanes pairs = through & shifted(through, step);
  run |= pairs & shifted(run, step + step);
  return run | (pairs & shifted(run, step + step));
}

/// One direction at a time.
struct Plain {
  static Word lineEnds(Word mover, Word opponent) {
    const auto along = [mover](Word through, int step) {
      return runs<true>(mover, through, step) << step | runs<false>(mover, through, step) >> step;
    };
    const Word inner = opponent & kInnerColumns;
    return along(inner, 1) | along(inner, 7) | along(opponent, 8) | along(inner, 9);
  }

  static Word lineFlips(Word mover, Word opponent, int cell) {
    const auto along = [mover, placed = Word{1} << cell](Word through, int step) {
      const Word up = runs<true>(placed, through, step);
      const Word down = runs<false>(placed, through, step);
      return ((up << step & mover) != 0 ? up : 0) | ((down >> step & mover) != 0 ? down : 0);
    };
    const Word inner = opponent & kInnerColumns;
    return along(inner, 1) | along(inner, 7) | along(opponent, 8) | along(inner, 9);
  }
};

/// WebAssembly shifts both lanes of a vector by one count. So the second lane holds the board upside down, and a step
/// upwards serves two directions. Rows are handled apart.
class Mirrored {
 public:
  [[gnu::always_inline]] static Word lineEnds(Word mover, Word opponent) {
    const Pair own = withMirror(mover);
    const Pair other = withMirror(opponent);
    const Pair inner = other & kInnerColumns;
    const Pair ends = runs<true>(own, inner, 7) << 7 | runs<true>(own, other, 8) << 8 | runs<true>(own, inner, 9) << 9;
    const Word row = opponent & kInnerColumns;
    // Adding a run's first bit to it carries to the cell past its end.
    return merged(ends) | ((row + (mover << 1 & row)) & ~row) | runs<false>(mover, row, 1) >> 1;
  }

  [[gnu::always_inline]] static Word lineFlips(Word mover, Word opponent, int cell) {
    const Pair own = withMirror(mover);
    const Pair other = withMirror(opponent);
    const auto along = [&](const std::array<Word, 2>& cells) {
      const auto ray = std::bit_cast<Pair>(cells);
      const Pair stops = ray & ~other;
      const Pair anchor = stops & -stops & own;
      return (anchor - 1) & ray & ~std::bit_cast<Pair>(anchor == 0);
    };
    const auto& rays = kTables.rays[cell];
    const unsigned column = cell & 7;
    const unsigned rowStart = cell & 56;
    const Word anchors = kTables.rowStops[column][opponent >> rowStart >> 1 & 63] & mover >> rowStart;
    return merged(along(rays[0]) | along(rays[1]) | along(rays[2])) | Word{kTables.rowFlips[column][anchors]}
                                                                          << rowStart;
  }

 private:
  using Pair [[gnu::vector_size(16)]] = Word;
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

  struct Tables {
    /// By cell: the three rays towards higher rows, on the board and on its mirror image.
    alignas(16) std::array<std::array<std::array<Word, 2>, 3>, 64> rays{};
    /// By column and the row's inner six opposing discs: the first cell on each side that is not one of them.
    std::array<std::array<std::uint8_t, 64>, 8> rowStops{};
    /// By column and those of the stops that are the mover's: the cells between.
    std::array<std::array<std::uint8_t, 256>, 8> rowFlips{};
  };

  static constexpr Tables makeTables();
  static const Tables kTables;

  static Pair withMirror(Word bits) {
    const auto bytes = std::bit_cast<Bytes>(Pair{bits, bits});
    return std::bit_cast<Pair>(
        __builtin_shufflevector(bytes, bytes, 0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8));
  }

  static Word merged(Pair lanes) {
    const auto bytes = std::bit_cast<Bytes>(lanes);
    const Bytes reversed = __builtin_shufflevector(bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    return (lanes | std::bit_cast<Pair>(reversed))[0];
  }
};

#ifdef __AVX2__
/// Four directions at a time.
class Fourfold {
 public:
  [[gnu::always_inline]] static Word lineEnds(Word mover, Word opponent) {
    const Quad own = Quad{} | mover;
    const Quad through = kFlippable & opponent;
    return merged(runs<true>(own, through, kSteps) << kSteps | runs<false>(own, through, kSteps) >> kSteps);
  }

  [[gnu::always_inline]] static Word lineFlips(Word mover, Word opponent, int cell) {
    const Quad placed = Quad{} | Word{1} << cell;
    const Quad through = kFlippable & opponent;
    const Quad up = runs<true>(placed, through, kSteps);
    const Quad down = runs<false>(placed, through, kSteps);
    return merged((up & ~std::bit_cast<Quad>((up << kSteps & mover) == 0)) |
                  (down & ~std::bit_cast<Quad>((down >> kSteps & mover) == 0)));
  }

 private:
  using Quad [[gnu::vector_size(32)]] = Word;

  static constexpr Quad kSteps{1, 7, 8, 9};
  static constexpr Quad kFlippable{kInnerColumns, kInnerColumns, ~Word{0}, kInnerColumns};

  static Word merged(Quad lanes) {
    const auto half = __builtin_shufflevector(lanes, lanes, 0, 1) | __builtin_shufflevector(lanes, lanes, 2, 3);
    return half[0] | half[1];
  }
};

using Fastest = Fourfold;
#elif defined(__wasm_simd128__) || defined(__ARM_NEON)
using Fastest = Mirrored;
#else
using Fastest = Plain;
#endif

}  // namespace word

[[gnu::always_inline]] inline std::uint64_t lineEnds(std::uint64_t mover, std::uint64_t opponent) {
  return word::Fastest::lineEnds(mover, opponent);
}

[[gnu::always_inline]] inline std::uint64_t lineFlips(std::uint64_t mover, std::uint64_t opponent, int cell) {
  return word::Fastest::lineFlips(mover, opponent, cell);
}

}  // namespace reversi
