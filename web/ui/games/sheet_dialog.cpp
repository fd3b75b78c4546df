#include "ui/games/sheet_dialog.hpp"

#include <algorithm>

#include "app/view/words.hpp"
#include "text/strings.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

constexpr float kSheetLabel = 14;

void drawSheetLabels(Ui& ui, Rect grid, int size) {
  for (int i = 0; i < size; ++i) {
    const Rect column = grid.column(i, size, 0);
    const float top = grid.y + column.x - grid.x;
    ui.paint.text({column.x, grid.y - kSheetLabel, column.width, kSheetLabel}, Square(i, 0).name().substr(0, 1),
                  kTinyText, ui.theme.muted, Align::Centre);
    ui.paint.text({grid.x - kSheetLabel - 2, top, kSheetLabel + 2, column.width}, std::to_string(i + 1), kTinyText,
                  ui.theme.muted, Align::Centre);
  }
}

/// It keeps its height, so that the grid stays under the finger.
void drawSheetStatus(Ui& ui, Rect& area, const SheetForm& form) {
  const std::string status = ui.text(form.status());
  const Rect rect = area.cutTop(3 * kSmallText.lineHeight(), 4);
  ui.element("status", {.role = "alert", .rect = rect, .label = status});
  ui.paint.wrappedText(rect, status, kSmallText, form.hasFault() ? ui.theme.attention : ui.theme.text);
}

void drawSheetDetails(Ui& ui, Rect& area, SheetForm& form) {
  const Rect names = area.cutTop(kControlHeight, kGap);
  textField(ui, "black", names.column(0, 2, kGap), "textbox", ui.text("color.black"), form.names.black);
  textField(ui, "white", names.column(1, 2, kGap), "textbox", ui.text("color.white"), form.names.white);
  const Rect occasion = area.cutTop(kControlHeight, kGap);
  textField(ui, "event", occasion.column(0, 2, kGap), "textbox", ui.text("sheet.event"), form.event);
  textField(ui, "date", occasion.column(1, 2, kGap), "textbox", ui.text("sheet.date"), form.date);
  const int size = form.sheet().size();
  if (button(ui, "clear", area.cutTop(kControlHeight, kGap), {ui.text("sheet.clear")}))
    form = SheetForm(ScoreSheet(size));
}

}  // namespace

void SheetDialog::draw(Ui& ui, ImportBox& box) {
  SheetForm& form = box.sheet;
  const auto content = [&](Rect& area) {
    const float side = std::min(area.width, std::max(260.0F, ui.screen.height * 0.5F));
    const Rect row = area.cutTop(side, kGap);
    const Rect grid{row.centre().x - side / 2 + kSheetLabel, row.y + kSheetLabel, side - kSheetLabel,
                    side - kSheetLabel};
    drawSheetLabels(ui, grid, form.sheet().size());
    drawGrid(ui, grid, form);
    drawSheetStatus(ui, area, form);
    std::optional<int> wanted;
    for (int i = 0; i < std::ssize(form.slips()); ++i) {
      const Button mend{ui.text(form.slips()[i].change)};
      if (button(ui, "slip" + std::to_string(i), area.cutTop(kControlHeight, kGap), mend)) wanted = i;
    }
    if (form.slips().empty()) {
      Rect help = area.cutTop(kControlHeight, kGap);
      paragraph(ui, "help", help, ui.text("sheet.help"), kSmallText, ui.theme.muted);
    }
    drawSheetDetails(ui, area, form);
    if (wanted) form.mend(*wanted);
  };
  const Button start{
      .label = ui.text("import.open"), .look = Button::Look::Primary, .enabled = form.game().has_value()};
  Dialog spec{.title = ui.text("sheet.title"), .content = content, .width = 480};
  spec.buttons = {{"start", start, [&box] { box.importSheet(); }}};
  if (dialog(ui, "sheet", spec)) box.closeSheet();
}

void SheetDialog::drawGrid(Ui& ui, Rect rect, SheetForm& form) {
  const int size = form.sheet().size();
  if (!cursor_.isOnBoard(size)) cursor_ = {};
  const float side = rect.width / static_cast<float>(size);
  ui.group("grid", {.role = "group", .rect = rect, .label = ui.text("sheet.title")}, [&] {
    if (ui.focusIsWithin()) takeKeys(ui, form);
    for (const Square square : SquareSet::board(size)) {
      const Point corner{rect.x + side * static_cast<float>(square.column()),
                         rect.y + side * static_cast<float>(square.row())};
      drawCell(ui, {corner.x, corner.y, side, side}, form, square);
    }
  });
}

void SheetDialog::drawCell(Ui& ui, Rect rect, SheetForm& form, Square square) {
  const int number = form.sheet().numberAt(square);
  const char* key = number > 0 ? "sheet.numbered" : "sheet.blank";
  const Message name =
      Message(form.isStart(square) ? "sheet.start" : key).with("square", square.name()).with("number", number);
  const Interaction interaction = ui.element(square.name(), {.role = "button",
                                                             .rect = rect,
                                                             .label = ui.text(name),
                                                             .disabled = form.isStart(square),
                                                             .tabStop = square == cursor_,
                                                             .meaning = std::to_string(number)});
  ui.paint.fill(rect.inset(1), reacting(ui, ui.theme.control, interaction), 3);
  const auto mover = form.moverAt(square);
  if (mover) ui.paint.disc(rect.centre(), rect.width * 0.42F, *mover);
  if (form.isBad(square)) ui.paint.outline(rect.inset(1), ui.theme.attention, 3, 3);
  Rgba ink = ui.theme.text;
  if (mover) ink = mover == Color::Black ? felt::kLabel : felt::kInk;
  if (number > 0)
    ui.paint.text(rect, std::to_string(number), {std::min(15.0F, rect.width * 0.48F), true}, ink, Align::Centre);
  if (!interaction.activated) return;
  cursor_ = square;
  typing_ = false;
  ui.focus(square.name());
  form.tap(square);
}

void SheetDialog::takeKeys(Ui& ui, SheetForm& form) {
  const int size = form.sheet().size();
  if (const auto to = takeArrowKey(ui, cursor_.row() * size + cursor_.column(), size * size, size)) {
    cursor_ = {*to % size, *to / size};
    typing_ = false;
    ui.focus(cursor_.name());
  }
  const int number = form.sheet().numberAt(cursor_);
  if (ui.takeKey("Backspace") || ui.takeKey("Delete")) form.write(cursor_, 0);
  const auto digit = parseInt(ui.key());
  if (!digit || !ui.takeKey(ui.key())) return;
  const int longer = number * 10 + *digit;
  form.write(cursor_, typing_ && longer < size * size ? longer : *digit);
  typing_ = true;
}

}  // namespace reversi::ui
