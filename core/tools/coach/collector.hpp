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

inline constexpr int kMostFromOneGame = 2;

/// A problem that could be shipped, as `collect` prints it.
struct Candidate {
  int game = 0;
  /// The coach's reason, in English.
  std::string says;
  /// The theme is something that the best move does, and not something that the wrong one allows.
  bool isOwnIdea = false;
  /// Over the second best move, in centidiscs, as the survey saw it.
  int lead = 0;
  Problem problem;

  Json save() const;
  static std::optional<Candidate> load(const Json& saved);
};

/// What the drill says once the problem is solved.
Reason reasonOf(Analyst& analyst, const Problem& problem);

/// Keeps only so many turns, which makes it easier. The line then ends where the next would have been asked.
void shorten(Problem& problem, int turns);

/// With up to `mostWrong` wrong moves. Nothing unless the coach calls a likely wrong move an error and can say why.
std::optional<Problem> problemOf(Analyst& analyst, const Finding& finding, int mostWrong);

/// Up to `count` problems, taken from each theme in turn, at most two from a game and none with an id in `taken`.
std::vector<Problem> chooseProblems(Analyst& analyst, const std::vector<Finding>& findings, int count,
                                    std::set<std::string> taken);

/// Takes the problems for a whole cycle of days out of `problems`. Each week goes from easy to hard.
std::vector<Problem> takeDailyProblems(Analyst& analyst, std::vector<Problem>& problems);

Part describePart(const std::vector<Problem>& problems);

}  // namespace reversi::coach
