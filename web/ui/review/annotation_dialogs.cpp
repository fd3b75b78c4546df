#include "ui/review/annotation_dialogs.hpp"

#include "app/review/review_export.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

void drawNotesFields(Ui& ui, Rect& area, NotesForm& form) {
  const auto field = [&](const char* key, Rect rect, NotesForm::Field which, std::string_view role = "textbox") {
    ui.paint.text(rect.cutTop(kSmallText.lineHeight(), 2), ui.text(key), kSmallText, ui.theme.muted);
    std::string text = form.text(which);
    if (textField(ui, key, rect, role, ui.text(key), text)) form.type(which, text);
  };
  constexpr float kFieldHeight = kSmallText.lineHeight() + 2 + kControlHeight;
  field("notes.comment", area.cutTop(kFieldHeight + kControlHeight, kGap), &GameNotes::comment, "textarea");
  Rect row = area.cutTop(kFieldHeight, kGap);
  field("notes.black", row.column(0, 2, kGap), &GameNotes::blackName);
  field("notes.white", row.column(1, 2, kGap), &GameNotes::whiteName);
  row = area.cutTop(kFieldHeight, kGap);
  field("notes.date", row.column(0, 2, kGap), &GameNotes::date);
  field("notes.event", row.column(1, 2, kGap), &GameNotes::event);
  field("notes.tags", area.cutTop(kFieldHeight, kPadding), &GameNotes::tags);
}

}  // namespace

void notesDialog(Ui& ui, NotesForm& form) {
  const Command discard{
      "discard", {.label = ui.text("draft.discard"), .enabled = form.hasDraft()}, [&form] { form.discard(); }};
  const Command save{"save", {.label = ui.text("notes.save"), .look = Button::Look::Primary}, [&form] { form.save(); }};
  const Dialog spec{ui.text("notes.title"), [&](Rect& area) { drawNotesFields(ui, area, form); }, {discard, save}};
  if (dialog(ui, "notes.title", spec)) form.close();
}

bool diagramForm(Ui& ui, Rect& area, Context& context, const OpenGame& open, DiagramStyle& style) {
  const std::vector<Choice> kinds{{ui.text("diagram.position")}, {ui.text("diagram.game")}};
  if (const auto picked = choose(ui, "kind", area, ui.text("diagram.of"), kinds, style.wholeGame ? 1 : 0)) {
    style.wholeGame = *picked == 1;
  }
  const auto option = [&](const char* key, bool& on) {
    if (toggle(ui, key, area.cutTop(kControlHeight), ui.text(key), on)) on = !on;
  };
  option("diagram.print", style.forPrint);
  if (!style.wholeGame) option("review.numbers", style.numbered);
  area.cutTop(kGap);
  const Rect row = area.cutTop(kControlHeight, kPadding);
  const bool svg = button(ui, "svg", row.column(0, 2, kGap), {ui.text("diagram.svg")});
  const bool png =
      button(ui, "png", row.column(1, 2, kGap), {.label = ui.text("diagram.png"), .look = Button::Look::Primary});
  if (svg || png) downloadDiagram(context, open, style, png);
  return svg || png;
}

}  // namespace reversi::ui
