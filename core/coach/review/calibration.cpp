#include "coach/review/calibration.hpp"

#include <algorithm>
#include <array>

namespace reversi::coach {

const Calibration& calibrationFor(Rules rules) {
  // Each row is what `reversi calibrate` prints; docs/coach.md has the command.
  static constexpr std::array<Calibration, kAllRules.size()> kByRules{{
      {28.6, 0.5, 6.5},   // 6x6
      {57.7, 0.5, 8.5},   // 8x8
      {93.2, 0.9, 7.3},   // 10x10
      {117.7, 4.1, 6.9},  // 12x12
      {81.2, 5.5, 8.5},   // 14x14
      {254.6, 2.9, 8.8},  // 16x16
      {57.7, 0.5, 8.5},   // anti
      {93.2, 0.9, 7.3},   // octagon
  }};
  return kByRules[std::ranges::find(kAllRules, rules) - kAllRules.begin()];
}

}  // namespace reversi::coach
