#pragma once

#include <optional>
#include <string>

#include "app/play/ladder.hpp"

namespace reversi {

/// How a game ended, for the player who has just seen it end.
struct ResultView {
  /// What the one green button does.
  enum class Onward { Rematch, Review, OtherLevel };

  /// "You beat Casual".
  std::string headline;
  /// Only what the discs do not tell: a resignation, the official score, why the game was not rated.
  std::string detail;
  bool won = false;
  /// Whose face to show.
  std::optional<Level> opponent;
  ByColor<int> discs;
  /// "Rating 712 (+18)".
  std::string rating;
  Onward onward = Onward::Rematch;
  /// For `OtherLevel`.
  Level level;
};

ResultView viewResult(const Game& game, const Ladder& ladder, const Streak& streak, const Catalogue& text);

}  // namespace reversi
