#pragma once

#include "app/play/result_view.hpp"
#include "app/view/words.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The outcome, with the discs counted out. It stands in for the status, which it speaks.
class ResultCard {
 public:
  static float heightFor(const Ui& ui, const ResultView& result, float width);

  /// It scrolls where `rect` is too low for it.
  void draw(Ui& ui, Rect rect, const ResultView& result, const Status& status);
  /// The next result is counted out afresh.
  void reset() { shownAt_.reset(); }

 private:
  std::optional<Milliseconds> shownAt_;
};

}  // namespace reversi::ui
