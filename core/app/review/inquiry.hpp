#pragma once

#include <optional>

#include "app/review/move_judge.hpp"
#include "app/review/review_view.hpp"

namespace reversi {

/// Questions to the coach about one position: what a move would do, and what the other side threatens.
class Inquiry {
 public:
  /// `number` is that of the position's next move.
  Inquiry(Context& context, const Position& position, int number)
      : context_(context), position_(position), number_(number), judge_(context) {}

  const Position& position() const { return position_; }
  /// The move must be legal.
  void askAbout(Square move);
  void askThreat();
  /// Fills in the card and the board's marks.
  void show(ReviewView& view) const;

 private:
  ReviewCard threatCard() const;

  Context& context_;
  Position position_;
  int number_;
  MoveJudge judge_;
  bool asksThreat_ = false;
  std::optional<coach::Reason> threat_;
  Ticket findingThreat_;
};

}  // namespace reversi
