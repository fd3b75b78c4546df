#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/review/review_view.hpp"
#include "app/review/stepped_line.hpp"

namespace reversi {

/// Plays out the move that was played, or the better one, a move at a time from the position before it.
class Walkthrough {
 public:
  /// The move must be graded. `number` is its number in the game.
  Walkthrough(Context& context, coach::MoveReport move, int number, bool better);
  Walkthrough(const Walkthrough&) = delete;
  Walkthrough& operator=(const Walkthrough&) = delete;

  bool isOf(const GameTree& tree, NodeId node) const;
  /// From the position before the move to the one on the board.
  std::vector<Square> shownMoves() const { return stepped_.shownMoves(); }
  /// Fills in the board, the card, the score and the lines.
  void show(ReviewView& view, std::optional<Color> own) const;

  /// The line no longer goes on by itself.
  void step(int moves);

 private:
  const Line& line() const { return better_ ? move_.analysis->best : move_.analysis->played; }
  /// As much of the line as it takes to see the point.
  std::span<const Square> movesToShow() const;
  void playOn();
  BoardView board() const;
  ReviewCard card(const ReviewView& view) const;

  Context& context_;
  coach::MoveReport move_;
  int number_;
  bool better_;
  SteppedLine stepped_;
  Ticket nextMove_;
};

}  // namespace reversi
