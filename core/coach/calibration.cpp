#include "coach/calibration.hpp"

#include <array>

#include "rules/square.hpp"

namespace reversi::coach {

const Calibration& calibrationFor(int size) {
  // Each row is what `reversi calibrate` prints; docs/coach.md has the command.
  static constexpr std::array<Calibration, kBoardSizes.size()> kBySize{{
      {28.6, 0.5, 6.5},   // 6x6
      {55.9, 0.7, 7.6},   // 8x8
      {48.4, 5.4, 5.5},   // 10x10
      {85.3, 3.8, 6.1},   // 12x12
      {108.8, 5.4, 6.1},  // 14x14
      {118.3, 9.6, 6.5},  // 16x16
  }};
  return kBySize[(size - kBoardSizes.front()) / 2];
}

}  // namespace reversi::coach
