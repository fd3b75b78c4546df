#include "coach/training/exercise.hpp"

namespace reversi::coach {

std::optional<Exercise> exerciseFrom(const MoveReport& move) {
  if (!move.isError()) return std::nullopt;
  return Exercise{.position = move.position, .played = move.move, .best = move.analysis->best.moves.front()};
}

std::optional<bool> solves(const Exercise& exercise, Square move, const std::optional<Analysis>& analysis) {
  if (move == exercise.best || move == exercise.played) return move == exercise.best;
  if (!analysis) return std::nullopt;
  return isAboutAsGoodAsBest(gradeOf(exercise.position, analysis->best.score, analysis->played.score));
}

}  // namespace reversi::coach
