#pragma once

#include "app/context.hpp"
#include "app/games/games_controller.hpp"
#include "app/installation.hpp"
#include "app/language.hpp"
#include "app/live/rooms.hpp"
#include "app/play/play_controller.hpp"
#include "app/review/review_controller.hpp"
#include "app/router.hpp"
#include "app/train/train_controller.hpp"

namespace reversi {

/// The whole application without its platform: the shared services, and a controller for each tab. Only here does one
/// tab meet another.
struct App {
  explicit App(Platform platform);

  Context context;
  Language language;
  Installation installation;
  LiveRooms rooms;
  PlayController play;
  TrainController train;
  ReviewController review;
  GamesController games;
  RoutedDialog settingsDialog{context, {.name = "settings", .onOpen = [this] { installation.check(); }}};
  RoutedDialog helpDialog{context, {.name = "help"}};
  Router router;
};

}  // namespace reversi
