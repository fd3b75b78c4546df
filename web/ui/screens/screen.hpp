#pragma once

#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The regions that every screen shares, so that nothing jumps from one tab to the next.
struct Layout {
  /// The name and the tabs.
  Rect header;
  /// A strip under the header, for the two players.
  Rect strip;
  /// A square, as large as the screen allows.
  Rect board;
  /// Beside the board or, when `upright`, below it.
  Rect panel;
  bool upright = false;

  static Layout of(Rect screen);

  /// Takes a strip from the foot of the panel. The board gives way only where the panel would be too short.
  Rect cutFoot(float height);

  /// Upright, everything under the header.
  Rect body() const { return {panel.x, strip.y, panel.width, panel.bottom() - strip.y}; }
};

/// The height of the row of icon buttons at the foot of a panel.
inline constexpr float kToolbarHeight = 48;
/// Between the cards and buttons of a panel.
inline constexpr float kPanelGap = 6;

/// One tab's content. A screen draws its controller's view and passes on commands, and no more.
class Screen {
 public:
  virtual ~Screen() = default;
  virtual void draw(Ui& ui, const Layout& layout) = 0;
  /// Runs after the whole page is drawn.
  virtual void drawDialogs(Ui& ui) = 0;
};

}  // namespace reversi::ui
