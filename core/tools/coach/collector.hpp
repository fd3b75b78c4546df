#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "coach/training/collection.hpp"
#include "coach/training/problem.hpp"
#include "tools/coach/survey.hpp"

// The second half of mining: tag and rate what a survey found, choose among it, and divide it into files.
namespace reversi::coach {

/// What the drill says once the problem is solved.
Reason reasonOf(Analyst& analyst, const Problem& problem);

/// With up to `mostWrong` wrong moves. Nothing unless the coach calls a likely wrong move an error and can say why.
std::optional<Problem> problemOf(Analyst& analyst, const Finding& finding, int mostWrong);

/// Up to `count` problems, taken from each theme in turn, at most two from a game and none with an id in `taken`.
std::vector<Problem> chooseProblems(Analyst& analyst, const std::vector<Finding>& findings, int count,
                                    std::set<std::string> taken);

/// Takes the problems for a whole cycle of days out of `problems`. Each week goes from easy to hard.
std::vector<Problem> takeDailyProblems(Analyst& analyst, std::vector<Problem>& problems);

Part describePart(const std::vector<Problem>& problems);

}  // namespace reversi::coach
