#pragma once

#include <optional>
#include <vector>

#include "coach/review/report.hpp"

// "Try again": a player's error, set as a question.
namespace reversi::coach {

struct Exercise {
  Position position;
  /// The error.
  Square played;
  Square best;

  bool operator==(const Exercise&) const = default;
};

/// Nothing unless the move is a mistake or a blunder.
std::optional<Exercise> exerciseFrom(const MoveReport& move);

/// Whether a legal move is about as good as the best. Only the best move and the error itself are known at once. For
/// any other, search `analysisRequest(exercise.position, move)` and ask again with the final reply's
/// `analysisOf()`.
std::optional<bool> solves(const Exercise& exercise, Square move, const std::optional<Analysis>& analysis = {});

}  // namespace reversi::coach
