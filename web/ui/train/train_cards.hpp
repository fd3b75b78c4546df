#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/train/train_view.hpp"
#include "ui/kit/ui.hpp"

// The cards of Train's pages. Each cuts what it needs from the top of `area`, and returns the address that was chosen.
namespace reversi::ui {

using Chosen = std::optional<std::string>;

Chosen dailyCard(Ui& ui, Rect& area, const DailyCard& daily);
Chosen tileRow(Ui& ui, Rect& area, const std::vector<TrainEntry>& tiles);
/// In two columns where there is room. It shows at most `most` entries.
Chosen entrySection(Ui& ui, std::string_view id, Rect& area, const TrainSection& section, int most);
/// Numbered buttons, or with `pictures` small boards.
Chosen numberGrid(Ui& ui, Rect& area, const TrainGrid& grid, bool pictures);

/// A dot for each day of the week, filled where it is solved. `onFelt` is for the daily card's colours.
void drawWeek(Ui& ui, Rect rect, const WeekView& week, bool onFelt);

}  // namespace reversi::ui
