#pragma once

#include "app/review/review_controller.hpp"
#include "ui/kit/ui.hpp"
#include "ui/play/clock_choice.hpp"

namespace reversi::ui {

/// Starts a game of any kind from the position on Review's board.
class PlayOnDialog {
 public:
  PlayOnDialog(Context& context, ReviewController& review) : context_(context), review_(review) {}

  /// Draws nothing while it is closed.
  void draw(Ui& ui);

 private:
  void drawChoices(Ui& ui, Rect& area, Setup& setup);

  Context& context_;
  ReviewController& review_;
  ClockChoice clock_;
};

}  // namespace reversi::ui
