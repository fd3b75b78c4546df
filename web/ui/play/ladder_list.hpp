#pragma once

#include <optional>

#include "app/play/ladder.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The opponents as cards, weakest first, cut from the top of `area`.
std::optional<Level> ladderList(Ui& ui, Rect& area, const Ladder& ladder, Level chosen);
/// How far below the list's top that level's card is, in a list of this width.
float ladderOffset(Level level, float width);

/// One of them, as it stands beside the board.
void opponentCard(Ui& ui, Rect& area, const Ladder& ladder, Level level);

/// The rating and its course, cut from the top of `area`. Nothing before the first rated game.
void ratingHistory(Ui& ui, Rect& area, const Ladder& ladder);

}  // namespace reversi::ui
