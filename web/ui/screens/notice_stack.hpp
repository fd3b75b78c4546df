#pragma once

#include "app/services/notices.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// Stacks the notices downwards from the header, which keeps them off the board as far as can be.
void drawNotices(Ui& ui, Rect header, Notices& notices);

}  // namespace reversi::ui
