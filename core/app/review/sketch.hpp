#pragma once

#include <optional>

#include "app/review/review_view.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Draws the arrow or ring on the position on the board, or erases it if it is there.
void toggleDrawing(OpenGame& open, Drawing drawing);
/// Adds what is drawn on the position to the board, and to its squares' names.
void showDrawings(BoardView& board, const std::vector<Drawing>& drawings, const Catalogue& text);

/// Drawing without a mouse's second button: two squares make an arrow, and one square twice a ring.
class Sketch {
 public:
  explicit Sketch(OpenGame& open) : open_(open) {}

  void touch(Square square);
  void eraseAll();
  /// Fills in the card and the board's marks.
  void show(ReviewView& view, const Catalogue& text) const;

 private:
  OpenGame& open_;
  std::optional<Square> from_;
};

}  // namespace reversi
