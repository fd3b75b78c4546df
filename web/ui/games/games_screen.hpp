#pragma once

#include "app/app.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

class GamesScreen : public Screen {
 public:
  explicit GamesScreen(App&) {}

  void draw(Ui&, const Layout&) override {}
  void drawDialogs(Ui&) override {}
};

}  // namespace reversi::ui
