#pragma once

#include "app/context.hpp"
#include "app/library/library.hpp"
#include "app/play/play_controller.hpp"
#include "app/train/trainer.hpp"

namespace reversi {

/// Explores and reviews one game.
class Study {
 public:
  Study(Context&, Library&, PlayController&, Trainer&) {}

  /// Shows the Review tab and reviews the game in play.
  void reviewPlayedGame() {}
};

}  // namespace reversi
