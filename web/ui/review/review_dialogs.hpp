#pragma once

#include "app/review/review_controller.hpp"
#include "ui/kit/controls.hpp"
#include "ui/review/annotation_dialogs.hpp"

namespace reversi::ui {

class ReviewDialogs {
 public:
  enum class Kind { None, More, Export, Summary, PlayOn, Notes, Diagram };

  ReviewDialogs(Context& context, ReviewController& review) : context_(context), review_(review) {}

  void open(Kind kind) { open_ = kind; }
  void draw(Ui& ui);

 private:
  void drawContent(Ui& ui, Rect& area, const ReviewView& view);
  void drawMore(Ui& ui, Rect& area, const ReviewView& view);
  void drawExport(Ui& ui, Rect& area, const ReviewView& view);
  void drawSummary(Ui& ui, Rect& area, const ReviewView& view);
  void drawPlayOn(Ui& ui, Rect& area);
  /// A button that closes the dialog.
  bool finish(Ui& ui, const char* key, Rect rect, bool enabled = true, Button::Look look = Button::Look::Plain);

  Context& context_;
  ReviewController& review_;
  NotesForm notes_{review_};
  DiagramStyle diagram_;
  Kind open_ = Kind::None;
  int format_ = 0;
  Color side_ = Color::Black;
  Level opponent_;
};

}  // namespace reversi::ui
