#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/coach/analyst.hpp"

// The costly half of mining: play games with errors in them, and analyse each position that has one clear best move.
namespace reversi::coach {

/// A position and all that the engine said of it, so that tagging and choosing need no search.
struct Finding {
  static constexpr int kTrials = 14;
  static constexpr int kDepth = 10;

  int game = 0;
  Position position;
  /// Every legal move, the best first.
  std::vector<Line> lines;
  /// What levels 1 to 7 play here, twice each.
  std::vector<Square> tries;
  /// How many of the mover's turns along the best line, from the first on, have one clear best move.
  int clearTurns = 0;
};

/// Every move's line, at the depth of a finding.
std::vector<Line> surveyLines(Analyst& analyst, const Position& position);

/// By how many centidiscs `move` leads every other line. Negative when it is not the best.
int leadOf(Square move, const std::vector<Line>& lines);

/// The number seeds the game and picks the level that plays it. With `only`, a quick search must first suggest that
/// theme.
std::vector<Finding> surveyGame(Analyst& analyst, int number, std::optional<Theme> only = {});

/// One line of JSON.
std::string writeFinding(const Finding& finding);
std::optional<Finding> readFinding(const Json& json);

}  // namespace reversi::coach
