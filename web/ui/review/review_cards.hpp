#pragma once

#include "app/review/review_view.hpp"
#include "ui/kit/ui.hpp"

// The parts of the Review panel that only show something.
namespace reversi::ui {

/// The screen's live status, which is spoken whichever pane is on show.
void speakCard(Ui& ui, Rect rect, const ReviewCard& content);

/// The card's words. They scroll where `rect` is too low for them.
void reviewCard(Ui& ui, Rect rect, const ReviewCard& content);

/// Both players on one low line, where there is no room for their cards.
void playersLine(Ui& ui, Rect rect, const ReviewView& view, const coach::Report& report);

/// Each side's accuracy, grades and losses, cut from the top of `area`.
void summaryTable(Ui& ui, Rect& area, const ReviewView& view, const coach::Report& report);

}  // namespace reversi::ui
