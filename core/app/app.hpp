#pragma once

#include "app/context.hpp"
#include "app/play/play_controller.hpp"

namespace reversi {

/// The whole application without its platform: the shared services, and a controller for each screen.
struct App {
  explicit App(Platform platform);

  Context context;
  PlayController play;
};

}  // namespace reversi
