#include "ui/train/train_widgets.hpp"

#include <algorithm>

#include "ui/board/board_painter.hpp"
#include "ui/kit/panels.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {
namespace {

constexpr auto kTickIcon = Icon{0xe06c};
constexpr float kBadgeSide = 32;
constexpr float kEntryPadding = 7;

/// The badge holds a tick once the entry is done, and until then the icon or the number.
bool badgedRow(Ui& ui, std::string_view id, Rect& area, const TrainEntry& entry, Icon icon, const std::string& number,
               bool current) {
  const float textWidth = area.width - 3 * kPadding - kBadgeSide;
  const float textHeight = kStrongText.lineHeight() + ui.paint.wrappedHeight(entry.caption, kSmallText, textWidth);
  const Rect rect = area.cutTop(std::max(kControlHeight, textHeight + 2 * kEntryPadding), kPanelGap);
  const std::string name = entry.done ? ui.text(Message("train.done").with("name", entry.title)) : entry.title;
  const Interaction interaction = ui.element(id, {.role = "button",
                                                  .rect = rect,
                                                  .label = name,
                                                  .description = entry.caption,
                                                  .current = current,
                                                  .disabled = !entry.available});
  ui.paint.fill(rect, reacting(ui, ui.theme.card, interaction), kRadius + 2);
  if (current) ui.paint.outline(rect, ui.theme.accent, kRadius + 2, 2);

  Rect inside = rect.inset(kPadding, (rect.height - textHeight) / 2);
  const Rect badge = inside.cutLeft(kBadgeSide, kPadding);
  const Rgba ink = entry.available ? ui.theme.text : ui.theme.muted;
  ui.paint.circle(badge.centre(), kBadgeSide / 2, entry.done ? ui.theme.accent : ui.theme.control);
  if (entry.done || number.empty()) {
    ui.paint.icon(badge.centre(), entry.done ? kTickIcon : icon, 18, entry.done ? ui.theme.onAccent : ink);
  } else {
    ui.paint.text(badge, number, kStrongText, ink, Align::Centre);
  }
  ui.paint.text(inside.cutTop(kStrongText.lineHeight()), entry.title, kStrongText, ink);
  ui.paint.wrappedText(inside, entry.caption, kSmallText, ui.theme.muted);
  return interaction.activated;
}

Interaction puzzleButton(Ui& ui, Rect rect, int index, bool solved, bool current, bool tabStop) {
  const Message title = Message("train.puzzle.title").with("number", index + 1);
  const std::string name = ui.text(solved ? Message("train.done").with("name", title) : title);
  const Interaction interaction = ui.element(
      std::to_string(index), {.role = "button", .rect = rect, .label = name, .current = current, .tabStop = tabStop});
  const Rgba face = solved ? mixed(ui.theme.card, ui.theme.accent, 0.25F) : ui.theme.card;
  ui.paint.fill(rect, reacting(ui, face, interaction), kRadius);
  if (current) ui.paint.outline(rect, ui.theme.accent, kRadius, 2);
  if (solved) ui.paint.icon({rect.right() - 10, rect.y + 10}, kTickIcon, 12, ui.theme.accent);
  ui.paint.text(rect, std::to_string(index + 1), kBodyText, ui.theme.text, Align::Centre);
  return interaction;
}

}  // namespace

void declareStatus(Ui& ui, Rect rect, const Status& status) {
  const Message spoken = Message("status.spoken").with("title", status.title).with("detail", status.detail);
  ui.element("status", {.role = "status", .rect = rect, .label = ui.text(spoken)});
}

void drawCaptioned(Ui& ui, Rect rect, const std::string& title, const std::string& caption) {
  rect = rect.inset(0, (rect.height - kStrongText.lineHeight() - kSmallText.lineHeight()) / 2);
  ui.paint.text(rect.cutTop(kStrongText.lineHeight()), title, kStrongText, ui.theme.text);
  ui.paint.text(rect, caption, kSmallText, ui.theme.muted);
}

void discCounts(Ui& ui, Rect rect, const Position& position) {
  const Message counts =
      Message("summary.counts").with("black", position.count(Color::Black)).with("white", position.count(Color::White));
  ui.element("counts", {.role = "text", .rect = rect, .label = ui.text(counts)});
  rect = rect.inset(0, rect.height / 2 - kStrongText.lineHeight());
  for (const Color side : kColors) {
    Rect row = rect.cutTop(kStrongText.lineHeight());
    drawToken(ui.paint, ui.theme, row.cutLeft(14, 5).centre(), 7, side);
    ui.paint.text(row, std::to_string(position.count(side)), kStrongText, ui.theme.text);
  }
}

void instructionCard(Ui& ui, Rect rect, const Status& status, const std::string& note) {
  card(ui, rect);
  Rgba tone = status.tone == Status::Tone::Good ? ui.theme.accent : ui.theme.text;
  if (status.tone == Status::Tone::Attention) tone = ui.theme.attention;
  if (status.tone != Status::Tone::Plain) ui.paint.outline(rect, tone, kRadius + 2, 1.5F);

  const Rect window = rect.inset(0, rect.height > 160 ? kPadding : kEntryPadding);
  const float width = rect.width - 2 * kPadding;
  const float room = window.height - kStrongText.lineHeight();
  const TextStyle style = ui.paint.wrappedHeight(status.detail, kBodyText, width) <= room ? kBodyText : kSmallText;
  scrollArea(ui, "instructions", window, ui.text("train.instructions"), [&](Rect& area) {
    area = area.inset(kPadding, 0);
    ui.paint.text(area.cutTop(kStrongText.lineHeight()), status.title, kStrongText, tone);
    ui.paint.wrappedText(area.cutTop(ui.paint.wrappedHeight(status.detail, style, width)), status.detail, style,
                         ui.theme.text);
    if (note.empty()) return;
    area.cutTop(kGap);
    paragraph(ui, "note", area, note, kSmallText, ui.theme.muted);
  });
}

bool entryRow(Ui& ui, std::string_view id, Rect& area, const TrainEntry& entry, Icon icon) {
  return badgedRow(ui, id, area, entry, icon, "", false);
}

std::optional<int> lessonList(Ui& ui, Rect& area, const std::vector<TrainEntry>& lessons, std::optional<int> open) {
  std::optional<int> picked;
  for (int i = 0; i < std::ssize(lessons); ++i) {
    const std::string number = std::to_string(i + 1);
    TrainEntry entry = lessons[i];
    if (open) entry.caption.clear();
    if (badgedRow(ui, "lesson-" + number, area, entry, {}, number, i == open)) picked = i;
  }
  return picked;
}

std::optional<int> puzzleGrid(Ui& ui, Rect& area, const std::vector<bool>& ticks, std::optional<int> open) {
  constexpr float kStep = kControlHeight + kPanelGap;
  const auto count = static_cast<int>(ticks.size());
  const int columns = std::max(1, static_cast<int>((area.width + kPanelGap) / kStep));
  const int rows = (count + columns - 1) / columns;
  Rect grid = area.cutTop(static_cast<float>(rows) * kStep);

  std::optional<int> picked;
  ui.group("puzzles", {.role = "group", .rect = grid, .label = ui.text("train.shelf.puzzles")}, [&] {
    Rect row;
    for (int i = 0; i < count; ++i) {
      if (i % columns == 0) row = grid.cutTop(kControlHeight, kPanelGap);
      const Rect place = row.column(i % columns, columns, kPanelGap);
      const bool tabStop = ui.focusIsWithin() ? ui.focusIsWithin(std::to_string(i)) : i == open.value_or(0);
      const Interaction interaction = puzzleButton(ui, place, i, ticks[i], i == open, tabStop);
      if (interaction.activated) picked = i;
      if (const auto to = interaction.focused ? takeArrowKey(ui, i, count, columns) : std::nullopt) {
        ui.focus(std::to_string(*to));
      }
    }
  });
  return picked;
}

}  // namespace reversi::ui
