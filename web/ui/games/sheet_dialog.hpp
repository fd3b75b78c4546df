#pragma once

#include "app/games/import_box.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The grid into which a player copies a score sheet.
class SheetDialog {
 public:
  void draw(Ui& ui, ImportBox& box);

 private:
  void drawGrid(Ui& ui, Rect rect, SheetForm& form);
  void drawCell(Ui& ui, Rect rect, SheetForm& form, Square square);
  void takeKeys(Ui& ui, SheetForm& form);

  /// The square that Tab stops at.
  Square cursor_;
  /// A digit adds to the number there, rather than replacing it.
  bool typing_ = false;
};

}  // namespace reversi::ui
