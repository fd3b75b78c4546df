#pragma once

#include <memory>
#include <vector>

#include "app/app.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

/// Everything on the canvas: the header, the screen of the tab on show, dialogs and notices.
class Page {
 public:
  explicit Page(App& app);

  void draw(Ui& ui);

 private:
  struct TabEntry {
    Tab tab;
    const char* title;
    std::unique_ptr<Screen> screen;
  };

  void drawHeader(Ui& ui, Rect rect);
  void drawDialogs(Ui& ui);

  App& app_;
  std::vector<TabEntry> tabs_;
};

}  // namespace reversi::ui
