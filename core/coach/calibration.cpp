#include "coach/calibration.hpp"

#include <array>

#include "rules/square.hpp"

namespace reversi::coach {

const Calibration& calibrationFor(int size) {
  // Each row is what `reversi calibrate` prints; docs/coach.md has the command.
  static constexpr std::array<Calibration, kBoardSizes.size()> kBySize{{
      {28.6, 0.5, 6.5},   // 6x6
      {57.7, 0.5, 8.5},   // 8x8
      {105.3, 0.5, 6.6},  // 10x10
      {107.9, 3.3, 6.7},  // 12x12
      {221.8, 2.5, 7.9},  // 14x14
      {220.0, 3.9, 8.0},  // 16x16
  }};
  return kBySize[(size - kBoardSizes.front()) / 2];
}

}  // namespace reversi::coach
