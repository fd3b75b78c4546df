#pragma once

#include "app/review/review_session.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The control that marks a game's first moves as dealt, cut from the top of `area`.
void dealtMovesControl(Ui& ui, Rect& area, ReviewSession& session);

}  // namespace reversi::ui
