#include "app/app.hpp"

namespace reversi {

App::App(Platform platform)
    : context(std::move(platform)),
      language(context),
      installation(context),
      library(context),
      play(context),
      train(context, library),
      review(context, library, play, train) {
  play.onSave([this](const Game& game) { library.keepPlayed(game); });
}

}  // namespace reversi
