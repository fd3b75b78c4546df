#pragma once

#include <optional>

#include "coach/explain/reasons.hpp"
#include "coach/review/grading.hpp"

namespace reversi::coach {

/// Every move that loses this many discs gets a reason, whatever its grade.
inline constexpr int kLossWithReason = 4;

struct Verdict {
  Grade grade = Grade::Best;
  /// In whole discs.
  int loss = 0;
  /// In percent.
  double accuracy = 100;
  /// The side stood ahead or level before the move, and no longer does.
  bool tipsBalance = false;
  /// It is the best move, and goes against a beginner's instincts by offering a corner or touching an empty one.
  bool isDaring = false;
  /// It takes searches of its own, and so comes later, if it is asked for: see `reasonRequest`.
  std::optional<Reason> reason;

  /// The move went wrong by enough to owe the player a reason.
  bool isCostly() const { return isError(grade) || loss >= kLossWithReason || tipsBalance; }
  /// Such a verdict must not rest on one estimate.
  bool isFault() const { return isCostly() || !isAboutAsGoodAsBest(grade); }
  /// A daring move, once its reason shows the manoeuvre in it.
  bool isPraised() const;
  bool operator==(const Verdict&) const = default;
};

/// Judges any move, in a review or in a variation.
Verdict verdictOn(const Position& position, const Analysis& analysis);

}  // namespace reversi::coach
