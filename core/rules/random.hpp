#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace reversi {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform, as the standard distributions
/// do not.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  /// From 0 to `bound` - 1. The remainder's bias is under 2^-32.
  constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

 private:
  std::uint64_t state_;
};

/// The random opponent: every legal move is equally likely. There must be one.
Square randomMove(const Position& position, Random& random);

}  // namespace reversi
