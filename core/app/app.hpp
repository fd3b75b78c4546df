#pragma once

#include "app/context.hpp"
#include "app/installation.hpp"
#include "app/language.hpp"
#include "app/library/library.hpp"
#include "app/play/play_controller.hpp"
#include "app/study/study.hpp"
#include "app/train/trainer.hpp"

namespace reversi {

/// The whole application without its platform: the shared services, and a controller for each screen.
struct App {
  explicit App(Platform platform);

  Context context;
  Language language;
  Installation installation;
  Library library;
  PlayController play;
  Trainer trainer;
  Study study;
};

}  // namespace reversi
