#include "coach/review/calibration.hpp"

#include <array>

#include "rules/square.hpp"

namespace reversi::coach {

const Calibration& calibrationFor(int size) {
  // Each row is what `reversi calibrate` prints; docs/coach.md has the command.
  static constexpr std::array<Calibration, kBoardSizes.size()> kBySize{{
      {28.6, 0.5, 6.5},   // 6x6
      {57.7, 0.5, 8.5},   // 8x8
      {93.2, 0.9, 7.3},   // 10x10
      {117.7, 4.1, 6.9},  // 12x12
      {81.2, 5.5, 8.5},   // 14x14
      {254.6, 2.9, 8.8},  // 16x16
  }};
  return kBySize[(size - kBoardSizes.front()) / 2];
}

}  // namespace reversi::coach
