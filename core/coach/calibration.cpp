#include "coach/calibration.hpp"

#include <array>

#include "rules/square.hpp"

namespace reversi::coach {

const Calibration& calibrationFor(int size) {
  // Each row is what `reversi calibrate` prints; docs/coach.md has the command.
  static constexpr std::array<Calibration, kBoardSizes.size()> kBySize{{
      {25.1, 0.5, 6.6},   // 6x6
      {46.4, 0.5, 6.9},   // 8x8
      {38.7, 4.1, 5.1},   // 10x10
      {51.8, 8.2, 5.0},   // 12x12
      {40.7, 7.3, 5.1},   // 14x14
      {71.7, 13.0, 5.1},  // 16x16
  }};
  return kBySize[(size - kBoardSizes.front()) / 2];
}

}  // namespace reversi::coach
