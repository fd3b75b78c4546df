#include "app/play/streak.hpp"

namespace reversi {
namespace {

constexpr int kLongEnough = 3;

}  // namespace

Streak streakAfter(Streak streak, const Game& game) {
  if (!game.creditedLevel()) return streak;
  const Level level = *game.creditedLevel();
  if (!game.winner()) return {level, 0};
  const int step = game.winner() == game.ownSide() ? 1 : -1;
  const bool goesOn = streak.level == level && streak.length * step > 0;
  return {level, goesOn ? streak.length + step : step};
}

std::optional<Level> suggestedLevel(const Streak& streak, const Game& game) {
  if (!game.winner() || game.creditedLevel() != streak.level) return std::nullopt;
  const int step = game.winner() == game.ownSide() ? 1 : -1;
  const Level next{streak.level.rank + step};
  if ((step < 0 && streak.length > -kLongEnough) || next < Level::random() || next > Level::max()) return std::nullopt;
  return next;
}

}  // namespace reversi
