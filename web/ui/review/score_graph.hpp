#pragma once

#include <optional>

#include "app/review/review_view.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

struct GraphPress {
  /// How many moves into the game the pointer was. None for a key or a screen reader.
  std::optional<int> moves;
};

/// Black's lead over the game as a rising dark area, with the errors, the exact part and the move on the board.
std::optional<GraphPress> scoreGraph(Ui& ui, Rect rect, const coach::Report& report, const ReviewView& view);

/// The discs that each side has lost so far, move by move, cut from the top of `area`.
void lossGraph(Ui& ui, Rect& area, const coach::Report& report);

}  // namespace reversi::ui
