#include "ui/review/annotation_dialogs.hpp"

#include "app/review/review_export.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {

void NotesForm::draw(Ui& ui, Rect& area) {
  const auto field = [&](const char* key, Rect rect, std::string& value, std::string_view role = "textbox") {
    ui.paint.text(rect.cutTop(kSmallText.lineHeight(), 2), ui.text(key), kSmallText, ui.theme.muted);
    textField(ui, key, rect, role, ui.text(key), value);
  };
  constexpr float kFieldHeight = kSmallText.lineHeight() + 2 + kControlHeight;
  field("notes.comment", area.cutTop(kFieldHeight + kControlHeight, kGap), notes_.comment, "textarea");
  Rect row = area.cutTop(kFieldHeight, kGap);
  field("notes.black", row.column(0, 2, kGap), notes_.names.black);
  field("notes.white", row.column(1, 2, kGap), notes_.names.white);
  row = area.cutTop(kFieldHeight, kGap);
  field("notes.date", row.column(0, 2, kGap), notes_.date);
  field("notes.event", row.column(1, 2, kGap), notes_.event);
  field("notes.tags", area.cutTop(kFieldHeight, kPadding), notes_.tags);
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
