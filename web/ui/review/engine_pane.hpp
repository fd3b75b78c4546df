#pragma once

#include "app/review/review_controller.hpp"
#include "ui/review/review_pane.hpp"

namespace reversi::ui {

/// The search of the position on the board: its depth, its best lines, and Solve.
class EnginePane : public ReviewPane {
 public:
  /// With three lines and the switch.
  static constexpr float kFullHeight = 5 * kControlHeight + kGap;

  explicit EnginePane(ReviewController& review) : review_(review) {}

  const char* title() const override { return "analysis.title"; }
  void draw(Ui& ui, Rect rect, const ReviewView& view) override;
  /// Runs after every pass, and tells the session whether the pane was on show.
  void endPass();

 private:
  void drawHead(Ui& ui, Rect row, const EngineView& engine);

  ReviewController& review_;
  bool wasDrawn_ = false;
};

}  // namespace reversi::ui
