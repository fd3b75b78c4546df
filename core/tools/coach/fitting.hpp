#pragma once

#include <vector>

#include "coach/review/report.hpp"

namespace reversi::coach {

/// Black's lead in a position, and the share of the point that Black went on to take.
struct Outlook {
  Position position;
  Score lead;
  double result = 0;
};

/// One for each move of a finished game's report.
std::vector<Outlook> outlooksOf(const Report& report);

/// The mean negative log-likelihood of the results. Always guessing a half gives ln 2.
double logLoss(const std::vector<Outlook>& outlooks, const Calibration& calibration);

/// The leads that make the results most likely, and then the mean weighted loss of the random games' graded moves.
Calibration fitCalibration(const std::vector<Outlook>& outlooks, const std::vector<Report>& randomGames);

}  // namespace reversi::coach
