#pragma once

#include "app/games/games_controller.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

void importDialog(Ui& ui, ImportBox& box);
/// True when the player closes it.
bool backupDialog(Ui& ui, GamesController& games, const GamesView& view);
/// The player's record, as a table for each size, cut from the top of `area`.
void drawStandings(Ui& ui, Rect& area, const std::vector<Tally>& standings);

}  // namespace reversi::ui
