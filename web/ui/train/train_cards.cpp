#include "ui/train/train_cards.hpp"

#include <algorithm>

#include "ui/board/board_painter.hpp"
#include "ui/kit/panels.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {
namespace {

constexpr float kCardPadding = 10;
constexpr float kBarHeight = 6;
constexpr float kHistoryWidth = 80;
/// From this width an area is no longer a phone's column.
constexpr float kRoomyWidth = 520;

std::string spokenName(const Ui& ui, const TrainEntry& entry) {
  return entry.done ? ui.text(Message("train.done").with("name", entry.title)) : entry.title;
}

void drawTick(Ui& ui, Point centre, float radius) {
  ui.paint.circle(centre, radius, ui.theme.accent);
  ui.paint.icon(centre, icons::kTick, radius * 1.3F, ui.theme.onAccent);
}

void drawSmallBoard(Ui& ui, Rect rect, const Position& position) {
  // A long list would otherwise build thousands of discs that nobody sees.
  if (!ui.paint.isClipped(rect)) drawBoardPicture(ui.paint, rect, viewBoard(position, false));
}

void drawHistory(Ui& ui, Rect rect, const std::vector<float>& history) {
  constexpr float kStep = kHistoryWidth / 10;
  rect = rect.cutRight(kStep * static_cast<float>(history.size()));
  for (const float share : history) {
    Rect slot = rect.cutLeft(kStep - 2, 2);
    ui.paint.fill(slot, ui.theme.control, 2);
    if (share > 0) ui.paint.fill(slot.cutBottom(slot.height * share), ui.theme.attention, 2);
  }
}

/// Where the parts of an entry's card lie, which decides how tall it is.
struct EntryShape {
  float picture;
  float textWidth;
  float textHeight;

  EntryShape(const Ui& ui, const TrainEntry& entry, float width, float pictureSide)
      : picture(entry.picture ? pictureSide : 0), textWidth(width - 2 * kCardPadding) {
    textWidth -= entry.picture ? picture + kPadding : 0;
    textWidth -= entry.done ? 20 + kGap : 0;
    textWidth -= entry.history.empty() ? 0 : kHistoryWidth + kGap;
    textHeight = ui.paint.wrappedHeight(entry.title, kStrongText, textWidth);
    textHeight += entry.caption.empty() ? 0 : ui.paint.wrappedHeight(entry.caption, kSmallText, textWidth);
    textHeight += entry.progress ? kBarHeight + 5 : 0;
  }

  float height() const { return std::max(kControlHeight, std::max(picture, textHeight) + 2 * kCardPadding); }
};

bool entryCard(Ui& ui, const std::string& id, Rect rect, const TrainEntry& entry, float pictureSide) {
  const Interaction interaction =
      ui.element(id, {.role = "button", .rect = rect, .label = spokenName(ui, entry), .description = entry.caption});
  ui.paint.fill(rect, reacting(ui, ui.theme.card, interaction), kRadius + 2);
  const EntryShape shape(ui, entry, rect.width, pictureSide);
  Rect inside = rect.inset(kCardPadding);
  if (entry.picture) {
    const Point centre = inside.cutLeft(shape.picture, kPadding).centre();
    drawSmallBoard(ui, Rect::around(centre, shape.picture, shape.picture), *entry.picture);
  }
  if (entry.done) drawTick(ui, inside.cutRight(20, kGap).centre(), 10);
  if (!entry.history.empty()) drawHistory(ui, inside.cutRight(kHistoryWidth, kGap), entry.history);

  inside = Rect::around(inside.centre(), shape.textWidth, shape.textHeight);
  const float titleHeight = ui.paint.wrappedHeight(entry.title, kStrongText, inside.width);
  ui.paint.wrappedText(inside.cutTop(titleHeight), entry.title, kStrongText, ui.theme.text);
  if (entry.progress) {
    Rect bar = inside.cutBottom(kBarHeight);
    ui.paint.fill(bar, ui.theme.control, kBarHeight / 2);
    if (*entry.progress > 0) ui.paint.fill(bar.cutLeft(bar.width * *entry.progress), ui.theme.accent, kBarHeight / 2);
  }
  ui.paint.wrappedText(inside, entry.caption, kSmallText, ui.theme.muted);
  return interaction.activated;
}

Interaction numberButton(Ui& ui, Rect rect, const TrainGrid& grid, int index, bool tabStop, bool picture) {
  const TrainEntry& entry = grid.entries[index];
  const bool current = index == grid.open;
  const Interaction interaction = ui.element(
      std::to_string(index),
      {.role = "button", .rect = rect, .label = spokenName(ui, entry), .current = current, .tabStop = tabStop});
  const Rgba face = entry.done ? mixed(ui.theme.card, ui.theme.accent, 0.25F) : ui.theme.card;
  ui.paint.fill(rect, reacting(ui, face, interaction), kRadius);
  if (current) ui.paint.outline(rect, ui.theme.accent, kRadius, 2);
  if (picture) drawSmallBoard(ui, rect.cutTop(rect.width).inset(6), *entry.picture);
  if (picture) rect.y -= 3;
  if (entry.done) ui.paint.icon({rect.right() - 12, rect.y + 11}, icons::kTick, 12, ui.theme.accent);
  ui.paint.text(rect, std::to_string(grid.firstNumber + index), kBodyText, ui.theme.text, Align::Centre);
  return interaction;
}

}  // namespace

void drawWeek(Ui& ui, Rect rect, const WeekView& week, bool onFelt) {
  const Rgba open = onFelt ? felt::kLine : ui.theme.control;
  const Rgba ink = onFelt ? felt::kLabel : ui.theme.text;
  const float step = std::min(rect.height + 4, rect.width / 7);
  for (const WeekView::Day& day : week.days) {
    const Rect dot = rect.cutLeft(step - 3, 3);
    ui.paint.circle(dot.centre(), dot.width / 2, day.solved ? felt::kBest : open);
    if (day.today) ui.paint.ring(dot.centre(), dot.width / 2, ink, 1.5F);
    ui.paint.text(dot, day.initial, {std::max(10.0F, dot.width * 0.45F), true}, day.solved ? felt::kInk : ink,
                  Align::Centre);
  }
}

Chosen dailyCard(Ui& ui, Rect& area, const DailyCard& daily) {
  const TrainEntry& entry = daily.entry;
  const bool roomy = area.width >= kRoomyWidth;
  const float padding = roomy ? 20 : kCardPadding;
  const float side = roomy ? area.width * 0.42F : area.width * 0.33F;
  const TextStyle titleStyle = roomy ? kFigureText : kTitleText;
  const TextStyle style = roomy ? kBodyText : kSmallText;
  const float dots = roomy ? 36 : 24;
  const float gap = roomy ? 14 : 6;
  const float textWidth = area.width - side - 3 * padding;
  const float captionHeight = ui.paint.wrappedHeight(entry.caption, style, textWidth);
  const float runHeight = daily.week.run.empty() ? 0 : gap + style.lineHeight();
  const float textHeight = titleStyle.lineHeight() + captionHeight + gap + dots + runHeight;

  const Rect rect = area.cutTop(std::max(side, textHeight) + 2 * padding, kGap);
  std::vector<std::string> spoken{entry.caption, daily.week.run, daily.week.spoken};
  std::erase(spoken, "");
  const Interaction interaction = ui.element(
      "daily", {.role = "button", .rect = rect, .label = spokenName(ui, entry), .description = ui.text.list(spoken)});
  ui.paint.fill(rect,
                interaction.hovered || interaction.pressed ? mixed(felt::kFrame, felt::kCloth, 0.2F) : felt::kFrame,
                kRadius + 2);

  Rect inside = rect.inset(padding);
  const Rect board = Rect::around(inside.cutLeft(side, padding).centre(), side, side);
  if (entry.picture) {
    drawSmallBoard(ui, board, *entry.picture);
  } else {
    ui.paint.fill(board.inset(4), felt::kCloth);
  }
  inside = Rect::around(inside.centre(), inside.width, textHeight);
  ui.paint.text(inside.cutTop(titleStyle.lineHeight()), entry.title, titleStyle, felt::kLabel);
  ui.paint.wrappedText(inside.cutTop(captionHeight, gap), entry.caption, style, felt::kCoordinate);
  drawWeek(ui, inside.cutTop(dots, gap), daily.week, true);
  ui.paint.text(inside, daily.week.run, style, felt::kBest);
  return interaction.activated ? Chosen(entry.address) : std::nullopt;
}

Chosen tileRow(Ui& ui, Rect& area, const std::vector<TrainEntry>& tiles) {
  const auto count = static_cast<int>(tiles.size());
  if (count == 0) return std::nullopt;
  const float width = area.column(0, count, kPanelGap).width - 2 * kGap;
  const auto figureHeight = [&](const TrainEntry& tile) {
    return ui.paint.wrappedHeight(tile.title, kStrongText, width);
  };
  float height = 0;
  for (const TrainEntry& tile : tiles) {
    height = std::max(height, figureHeight(tile) + ui.paint.wrappedHeight(tile.caption, kSmallText, width));
  }
  const Rect row = area.cutTop(height + 2 * kGap, kPadding);
  Chosen chosen;
  for (int i = 0; i < count; ++i) {
    const TrainEntry& tile = tiles[i];
    const Rect rect = row.column(i, count, kPanelGap);
    const Interaction interaction =
        ui.element(tile.address, {.role = "button", .rect = rect, .label = tile.caption, .description = tile.title});
    ui.paint.fill(rect, reacting(ui, ui.theme.card, interaction), kRadius + 2);
    Rect inside = rect.inset(kGap);
    ui.paint.wrappedText(inside.cutTop(figureHeight(tile)), tile.title, kStrongText, ui.theme.text);
    ui.paint.wrappedText(inside, tile.caption, kSmallText, ui.theme.muted);
    if (interaction.activated) chosen = tile.address;
  }
  return chosen;
}

Chosen entrySection(Ui& ui, std::string_view id, Rect& area, const TrainSection& section, int most) {
  const std::string prefix = std::string(id) + '-';
  if (!section.heading.empty()) heading(ui, prefix + "heading", area, section.heading);
  if (!section.note.empty()) paragraph(ui, prefix + "note", area, section.note, kBodyText, ui.theme.muted);
  const int columns = area.width >= kRoomyWidth ? 2 : 1;
  const float pictureSide = columns == 2 ? 84 : 58;
  const float width = area.column(0, columns, kPanelGap).width;
  const int count = std::min(most, static_cast<int>(section.entries.size()));
  Chosen chosen;
  for (int first = 0; first < count; first += columns) {
    const int end = std::min(count, first + columns);
    float height = 0;
    for (int i = first; i < end; ++i) {
      height = std::max(height, EntryShape(ui, section.entries[i], width, pictureSide).height());
    }
    const Rect row = area.cutTop(height, kPanelGap);
    for (int i = first; i < end; ++i) {
      const TrainEntry& entry = section.entries[i];
      const Rect place = row.column(i - first, columns, kPanelGap);
      if (entryCard(ui, prefix + std::to_string(i), place, entry, pictureSide)) chosen = entry.address;
    }
  }
  area.cutTop(kPanelGap);
  return chosen;
}

Chosen numberGrid(Ui& ui, Rect& area, const TrainGrid& grid, bool pictures) {
  const auto count = static_cast<int>(grid.entries.size());
  if (count == 0) return std::nullopt;
  const int fitting = std::max(1, static_cast<int>((area.width + kPanelGap) / (kControlHeight + kPanelGap)));
  const int columns = pictures ? (count > 20 ? 6 : area.width >= kRoomyWidth ? 5 : 4) : fitting;
  const float height = pictures ? area.column(0, columns, kPanelGap).width + kBodyText.lineHeight() : kControlHeight;
  const int rows = (count + columns - 1) / columns;
  heading(ui, "grid-heading", area, grid.heading);
  Rect all = area.cutTop(static_cast<float>(rows) * (height + kPanelGap));

  Chosen chosen;
  ui.group("grid", {.role = "group", .rect = all, .label = grid.heading}, [&] {
    Rect row;
    for (int i = 0; i < count; ++i) {
      if (i % columns == 0) row = all.cutTop(height, kPanelGap);
      const bool tabStop = ui.focusIsWithin() ? ui.focusIsWithin(std::to_string(i)) : i == grid.open.value_or(0);
      const Interaction interaction =
          numberButton(ui, row.column(i % columns, columns, kPanelGap), grid, i, tabStop, pictures);
      if (interaction.activated) chosen = grid.entries[i].address;
      if (const auto to = interaction.focused ? takeArrowKey(ui, i, count, columns) : std::nullopt) {
        ui.focus(std::to_string(*to));
      }
    }
  });
  return chosen;
}

}  // namespace reversi::ui
