#pragma once

#include "app/review/review_view.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// One part of the Review panel. A phone shows one at a time, and a large screen several.
class ReviewPane {
 public:
  virtual ~ReviewPane() = default;
  /// The key of its name.
  virtual const char* title() const = 0;
  virtual void draw(Ui& ui, Rect rect, const ReviewView& view) = 0;
};

}  // namespace reversi::ui
