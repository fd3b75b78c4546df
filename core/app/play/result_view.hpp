#pragma once

#include <optional>
#include <string>

#include "app/play/play_action.hpp"
#include "profile/standings.hpp"
#include "text/catalogue.hpp"

namespace reversi {

/// How a game ended, for the player who has just seen it end.
struct ResultView {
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
  /// What the one green button does: `Rematch`, `KeyMoments` or `OtherLevel`.
  PlayAction onward = PlayAction::Rematch;
  /// For `OtherLevel`.
  Level level;
};

ResultView viewResult(const Game& game, const Standings& standings, const Catalogue& text);

}  // namespace reversi
