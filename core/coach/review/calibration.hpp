#pragma once

namespace reversi::coach {

/// The constants of the grades and of accuracy on one board size, all in discs.
struct Calibration {
  /// The lead that makes the odds of winning e to 1, on an empty board and on a full one.
  double earlyLead;
  double lateLead;
  /// The mean cost of a random move.
  double randomCost;
};

const Calibration& calibrationFor(int size);

}  // namespace reversi::coach
