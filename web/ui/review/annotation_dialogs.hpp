#pragma once

#include "app/review/review_controller.hpp"
#include "notation/svg_diagram.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The game's names, date, event and tags, and the comment on the move on the board.
void notesDialog(Ui& ui, NotesForm& form);

/// The choices for a diagram, and its downloads. True when one was made.
bool diagramForm(Ui& ui, Rect& area, Context& context, const OpenGame& open, DiagramStyle& style);

}  // namespace reversi::ui
