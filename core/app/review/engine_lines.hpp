#pragma once

#include <optional>

#include "app/review/move_valuer.hpp"
#include "app/review/review_view.hpp"
#include "app/review/stepped_line.hpp"

namespace reversi {

/// The engine's best lines for the position on the board, one of which the player may be stepping through.
class EngineLines {
 public:
  explicit EngineLines(Context& context) : context_(context), valuer_(context) {}

  MoveValuer& valuer() { return valuer_; }
  const MoveValuer& valuer() const { return valuer_; }
  /// Fills in the engine's pane and, while a line is on the board, that and the card.
  void show(ReviewView& view) const;

  /// Proves the position, or says why that is out of reach.
  void solve();
  /// Puts the line that begins with this move on the board or, if it is there, its next move.
  void enter(Square move);
  /// Going back beyond its first move leaves the line.
  void step(int moves);
  void leave() { entered_.reset(); }
  /// Null unless a line is on the board.
  const SteppedLine* enteredLine() const { return entered_ ? &entered_->line : nullptr; }

 private:
  /// It stays as it was when the player chose it, although the search goes on.
  struct Entered {
    SteppedLine line;
    Score score;
  };

  std::vector<EngineView::Row> rows() const;
  Message status() const;

  Context& context_;
  MoveValuer valuer_;
  std::optional<Entered> entered_;
};

}  // namespace reversi
