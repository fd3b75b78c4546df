#pragma once

#include <optional>
#include <vector>

#include "coach/review/report.hpp"
#include "coach/training/problem_run.hpp"
#include "coach/training/schedule.hpp"

namespace reversi::coach {

/// An error that returns until it is solved reliably.
struct PersonalPuzzle : Schedule {
  static constexpr int kMostPerGame = 10;

  Position position;
  Square played;
  Square best;
  /// It is known to be the player's own. Others come from games that they have studied, or were stored without a word
  /// on whose they were.
  bool isOwn = false;
  /// `played` was found wrong by the solver, or by two searches. The reviews of the first releases looked less deeply.
  bool isChecked = false;

  /// One side's worst errors in a finished review, due at once.
  static std::vector<PersonalPuzzle> worstIn(const Report& report, Color side, bool isOwn, Time now);
  static std::optional<PersonalPuzzle> load(const Json& saved);
  Json save() const;

  Problem problem() const { return Problem::fromMistake(position, played, best); }
  /// A run in which the move of the game has just been tried, and waits to be judged as any other move would be.
  ProblemRun recheck() const;
  bool operator==(const PersonalPuzzle&) const = default;
};

}  // namespace reversi::coach
