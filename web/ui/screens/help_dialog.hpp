#pragma once

#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// "How to play". True when the player closes it.
bool helpDialog(Ui& ui);

}  // namespace reversi::ui
