#pragma once

#include <optional>

#include "app/context.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The board sizes, cut from the top of `area`. Returns a size that was not chosen before.
std::optional<int> chooseSize(Ui& ui, Rect& area, int chosen);

/// The ladder of levels, and Max's thinking time when Max is chosen, cut from the top of `area`.
std::optional<Level> chooseLevel(Ui& ui, std::string_view id, Rect& area, const std::string& title, Level chosen,
                                 Context& context);

class SetupDialog {
 public:
  explicit SetupDialog(Context& context) : context_(context) {}

  void open() { draft_ = context_.settings().setup; }
  /// Returns the set-up when the player starts a game with it.
  std::optional<Setup> draw(Ui& ui);

 private:
  void drawGameChoices(Ui& ui, Rect& area);
  void drawLevelChoices(Ui& ui, Rect& area);

  Context& context_;
  std::optional<Setup> draft_;
};

}  // namespace reversi::ui
