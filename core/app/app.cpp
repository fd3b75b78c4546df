#include "app/app.hpp"

namespace reversi {

App::App(Platform platform)
    : context(std::move(platform)),
      language(context),
      installation(context),
      library(context),
      play(context),
      trainer(context, library),
      study(context, library, play, trainer) {
  play.onSave([this](const Game& game) { library.keepPlayed(game); });
}

}  // namespace reversi
