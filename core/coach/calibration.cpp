#include "coach/calibration.hpp"

#include <array>

#include "rules/square.hpp"

namespace reversi::coach {

const Calibration& calibrationFor(int size) {
  static constexpr std::array<Calibration, kBoardSizes.size()> kBySize{{
      {12, 4, 4},
      {20, 6, 5},
      {30, 9, 6},
      {40, 12, 7},
      {50, 15, 8},
      {60, 18, 9},
  }};
  return kBySize[(size - kBoardSizes.front()) / 2];
}

}  // namespace reversi::coach
