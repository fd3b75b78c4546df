#pragma once

#include <optional>

#include "ui/board/board_painter.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// Draws the discs, and turns over those that differ from the position drawn before.
class DiscAnimation {
 public:
  void draw(Ui& ui, const BoardGrid& grid, const BoardView& view);

 private:
  std::optional<Position> before_;
  std::optional<Position> shown_;
  Milliseconds changedAt_ = 0;
};

}  // namespace reversi::ui
