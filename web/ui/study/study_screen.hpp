#pragma once

#include "app/app.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

class StudyScreen : public Screen {
 public:
  explicit StudyScreen(App&) {}

  void draw(Ui&, const Layout&) override {}
  void drawDialogs(Ui&) override {}
};

}  // namespace reversi::ui
