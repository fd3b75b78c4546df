#pragma once

#include "app/train/train_view.hpp"
#include "coach/training/problem_run.hpp"

// The two hints of a problem, as the Train tab shows them.
namespace reversi {

/// Puts the first hint into the view: the idea, if the theme has one, a part of the board, or both.
void showClue(DrillView& view, Square answer, std::optional<coach::Theme> theme, const Catalogue& text);
/// The same for the turn that is being asked.
void showClue(DrillView& view, const coach::ProblemRun& run, const Catalogue& text);

/// "Hint", and then "Show me".
DrillOffer hintOffer(coach::Help given, bool enabled);

}  // namespace reversi
