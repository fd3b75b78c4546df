#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/evaluation/network.hpp"

namespace reversi {

/// How far a deep search's value tends to lie from a shallow one's, as `reversi fit` measured it.
struct ProbCutFit {
  static constexpr int kOne = 1024;
  /// The fit is not trusted to grow or shrink beyond these.
  static constexpr int kWidestGap = 10;
  static constexpr int kDeepestProbe = 6;

  /// By stage, in centidiscs.
  std::array<std::int16_t, kStages> spread = [] {
    std::array<std::int16_t, kStages> unfitted{};
    unfitted.fill(500);
    return unfitted;
  }();
  /// Shares of the spread, out of kOne: added for each ply between the searches, and for each ply of the shallow one.
  std::int16_t perGap = 0;
  std::int16_t perProbe = 0;

  bool operator==(const ProbCutFit&) const = default;

  /// The standard deviation, in centidiscs.
  int deviation(int stage, int probeDepth, int depth) const {
    const int share =
        kOne + perGap * std::min(depth - probeDepth, kWidestGap) + perProbe * std::min(probeDepth, kDeepestProbe);
    return spread[stage] * std::clamp(share, kOne / 2, 8 * kOne) / kOne;
  }
};

}  // namespace reversi
