#pragma once

#include "app/app.hpp"
#include "ui/games/game_rows.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

class GamesScreen : public Screen {
 public:
  explicit GamesScreen(App& app);

  void draw(Ui& ui, const Layout& layout) override;
  void drawDialogs(Ui& ui) override;

 private:
  enum class Showing { Nothing, Record, Backup, DeleteQuestion };

  void drawStatus(Ui& ui, Rect& area);
  void drawList(Ui& ui, Rect rect);
  void drawToolbar(Ui& ui, Rect rect, bool withRecord);
  void remove(int firstRow, int rows);
  /// True when the dialog is finished with.
  bool drawOwnDialog(Ui& ui);

  Library& library_;
  GameRows rows_;
  Showing showing_ = Showing::Nothing;
};

}  // namespace reversi::ui
