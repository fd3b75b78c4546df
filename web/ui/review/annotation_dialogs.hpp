#pragma once

#include "app/review/review_controller.hpp"
#include "notation/svg_diagram.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The game's names, date, event and tags, and the comment on the move on the board.
class NotesForm {
 public:
  explicit NotesForm(ReviewController& review) : review_(review) {}

  /// Starts from what the game says now.
  void open() { notes_ = review_.session().notes(); }
  void draw(Ui& ui, Rect& area);
  void save() { review_.session().saveNotes(notes_); }

 private:
  ReviewController& review_;
  GameNotes notes_;
};

/// The choices for a diagram, and its downloads. True when one was made.
bool diagramForm(Ui& ui, Rect& area, Context& context, const OpenGame& open, DiagramStyle& style);

}  // namespace reversi::ui
