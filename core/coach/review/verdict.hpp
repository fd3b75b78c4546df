#pragma once

#include <optional>

#include "coach/explain/reasons.hpp"
#include "coach/review/grading.hpp"

namespace reversi::coach {

struct Verdict {
  Grade grade = Grade::Best;
  /// In whole discs.
  int loss = 0;
  /// In percent.
  double accuracy = 100;
  /// For mistakes and blunders.
  std::optional<Reason> reason;
  /// For a best move that is hard to find.
  std::optional<Reason> praise;

  bool operator==(const Verdict&) const = default;
};

/// Judges any move, in a review or in a variation.
Verdict verdictOn(const Position& position, const Analysis& analysis);

}  // namespace reversi::coach
