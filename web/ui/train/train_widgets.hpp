#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/train/train_view.hpp"
#include "ui/kit/ui.hpp"

// The Train tab's own widgets. Those that take an `area` cut what they need from its top.
namespace reversi::ui {

/// The page's live status, which the caller draws. Declare it first on every page: it then stays one element, and
/// screen readers speak a change of page.
void declareStatus(Ui& ui, Rect rect, const Status& status);

/// A title over a caption.
void drawCaptioned(Ui& ui, Rect rect, const std::string& title, const std::string& caption);

/// Both sides' discs, one above the other.
void discCounts(Ui& ui, Rect rect, const Position& position);

/// The status in full, and a note under it. It scrolls where even small text does not fit.
void instructionCard(Ui& ui, Rect rect, const Status& status, const std::string& note);

bool entryRow(Ui& ui, std::string_view id, Rect& area, const TrainEntry& entry, Icon icon);

/// These two return the one that was pressed. `open` is the one on the board, if any.
std::optional<int> lessonList(Ui& ui, Rect& area, const std::vector<TrainEntry>& lessons, std::optional<int> open);
std::optional<int> puzzleGrid(Ui& ui, Rect& area, const std::vector<bool>& ticks, std::optional<int> open);

}  // namespace reversi::ui
