#pragma once

#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The rules in pictures, cut from the top of `area`.
void drawRules(Ui& ui, Rect& area);

/// "How to play". True when the player closes it.
bool helpDialog(Ui& ui);

}  // namespace reversi::ui
