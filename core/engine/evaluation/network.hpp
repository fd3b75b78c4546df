#pragma once

#include <array>
#include <cstdint>

#include "engine/evaluation/lanes.hpp"

// Each pattern looks up a row of sixteen small numbers. Their sum passes through a tiny network, the head, of which
// there is one for each stage of the game. All of it is in integers, so every platform gives the same values.
namespace reversi {

inline constexpr int kRowWidth = 16;
inline constexpr int kHiddenUnits = 16;
inline constexpr int kStages = 16;
/// Who has the last move matters, so odd and even numbers of empty squares have their own heads.
inline constexpr int kHeads = 2 * kStages;

constexpr int stageOf(int empties, int squares) { return std::min(empties * kStages / squares, kStages - 1); }
constexpr int headOf(int empties, int squares) { return 2 * stageOf(empties, squares) + (empties & 1); }

/// The centidiscs that an output of 1 stands for.
constexpr int outputUnit(int size) { return 200 * size; }

struct alignas(kRowWidth) Row {
  std::array<std::int8_t, kRowWidth> entries{};

  bool operator==(const Row&) const = default;
};

struct RowSum {
  static constexpr int kParts = kRowWidth / lanes::kShorts;

  lanes::Shorts parts[kParts]{};

  [[gnu::always_inline]] void add(const Row& row) {
#pragma GCC unroll 2
    for (int i = 0; i < kParts; ++i) parts[i] += lanes::loadBytes(&row.entries[i * lanes::kShorts]);
  }
};

struct Head {
  // Fixed point: the binary places of a row, of a weight, of a hidden unit and of the output.
  static constexpr int kRowBits = 7;
  static constexpr int kWeightBits = 10;
  static constexpr int kHiddenBits = 8;
  static constexpr int kOutputBits = kHiddenBits + kWeightBits;

  /// By pair of inputs, then unit, then input of the pair.
  std::array<std::array<std::int16_t, std::size_t{2} * kHiddenUnits>, kRowWidth / 2> hidden{};
  std::array<std::int32_t, kHiddenUnits> hiddenBias{};
  std::array<std::int16_t, kHiddenUnits> output{};
  /// From the inputs straight to the output.
  std::array<std::int16_t, kRowWidth> direct{};
  std::int32_t bias = 0;

  bool operator==(const Head&) const = default;

  [[gnu::always_inline]] int apply(const RowSum& input) const {
    using namespace lanes;
    const auto unitsFrom = [&](int first) __attribute__((always_inline)) {
      Ints sums = load<Ints>(&hiddenBias[first]);
#pragma GCC unroll 8
      for (int pair = 0; pair < kRowWidth / 2; ++pair) {
        const int inputs = std::bit_cast<Ints>(input.parts[pair / kInts])[pair % kInts];
        sums += dotPairs(std::bit_cast<Shorts>(Ints{} + inputs), load<Shorts>(&hidden[pair][2 * first]));
      }
      return sums >> (kRowBits + kWeightBits - kHiddenBits);
    };
    Ints sums{};
#pragma GCC unroll 2
    for (int i = 0; i < RowSum::kParts; ++i) sums += dotPairs(input.parts[i], load<Shorts>(&direct[i * kShorts]));
#pragma GCC unroll 4
    for (int first = 0; first < kHiddenUnits; first += kShorts) {
      sums += dotPairs(rectified(unitsFrom(first), unitsFrom(first + kInts)), load<Shorts>(&output[first]));
    }
    return bias + total(sums);
  }
};

}  // namespace reversi
