#pragma once

#include "app/play/play_view.hpp"

namespace reversi {

/// What a local table knows, and neither the game nor the view tells.
struct LocalSituation {
  bool canPause = false;
  /// The computer is to play, but another tab runs the game.
  bool waitsForOtherTab = false;
  /// The game cannot go on until the engine has answered.
  bool waitsForEngine = false;
};

/// Chooses the next actions and the tools of a local table.
void addLocalOffers(PlayView& view, const OpenGame& open, const LocalSituation& situation);

}  // namespace reversi
