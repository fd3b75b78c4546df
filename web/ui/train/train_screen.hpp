#pragma once

#include "app/app.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

class TrainScreen : public Screen {
 public:
  explicit TrainScreen(App&) {}

  void draw(Ui&, const Layout&) override {}
  void drawDialogs(Ui&) override {}
};

}  // namespace reversi::ui
