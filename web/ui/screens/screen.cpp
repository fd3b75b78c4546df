#include "ui/screens/screen.hpp"

namespace reversi::ui {
namespace {

constexpr float kNarrowestPanel = 272;
constexpr float kWidestPanel = 520;
constexpr float kWidestColumn = 400;
/// Upright, what must fit below the board: the status, one row of moves, and the toolbar.
constexpr float kShortestPanel = 177;

void cutHeader(Layout& layout, Rect& column, bool roomy) {
  layout.header = column.cutTop(kControlHeight, roomy ? kGap : 2);
  layout.strip = column.cutTop(roomy ? 56 : 48, kPanelGap);
}

Layout sideBySide(Rect screen) {
  const bool roomy = screen.height >= 560;
  const float margin = roomy ? 24 : kGap;
  const Rect room = screen.inset(margin);
  const float side = std::min(room.height, room.width - (roomy ? 320 : kNarrowestPanel) - margin);
  const float panel = std::min(kWidestPanel, room.width - side - margin);
  Rect both = Rect::around(room.centre(), side + margin + panel, std::max(side, std::min(room.height, 480.0F)));
  Layout layout;
  layout.board = Rect::around(both.cutLeft(side, margin).centre(), side, side);
  cutHeader(layout, both, roomy);
  layout.panel = both;
  return layout;
}

Layout stacked(Rect screen) {
  const bool roomy = screen.width >= 600;
  Rect room = screen.inset(roomy ? 16 : kGap, 0);
  room.cutTop(roomy ? kGap : 2);
  room.cutBottom(roomy ? 16 : kGap);
  Layout layout{.upright = true};
  Rect below = room;
  cutHeader(layout, below, roomy);
  const float side = std::min(room.width, below.height - kPanelGap - kShortestPanel);
  room = Rect::around(room.centre(), std::min(room.width, std::max(side, kWidestColumn)), room.height);
  cutHeader(layout, room, roomy);
  layout.board = Rect::around(room.cutTop(side, kPanelGap).centre(), side, side);
  layout.panel = room;
  return layout;
}

}  // namespace

Rect Layout::cutFoot(float height) {
  const float lack = upright ? std::max(0.0F, kShortestPanel - kControlHeight - 10 + height - panel.height) : 0;
  board = {board.x + lack / 2, board.y, board.width - lack, board.height - lack};
  panel.y -= lack;
  panel.height += lack;
  return panel.cutBottom(height);
}

Layout Layout::of(Rect screen) {
  const Layout wide = sideBySide(screen);
  const Layout tall = stacked(screen);
  return wide.board.width > tall.board.width ? wide : tall;
}

}  // namespace reversi::ui
