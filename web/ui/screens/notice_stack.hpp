#pragma once

#include "app/services/notices.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The room that they need at this width.
float noticesHeight(const Ui& ui, const Notices& notices, float width);

/// Stacks the notices downwards from the header, which keeps them off the board as far as can be.
void drawNotices(Ui& ui, Rect area, Notices& notices);

}  // namespace reversi::ui
