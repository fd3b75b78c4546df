#pragma once

#include "rules/rules.hpp"

namespace reversi::coach {

/// The constants of the grades and of accuracy on one size or variant, all in discs.
struct Calibration {
  /// The lead that makes the odds of winning e to 1, on an empty board and on a full one.
  double earlyLead;
  double lateLead;
  /// The mean cost of a random move.
  double randomCost;
};

const Calibration& calibrationFor(Rules rules);

}  // namespace reversi::coach
