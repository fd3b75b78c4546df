#pragma once

#include <optional>
#include <vector>

#include "app/review/review_view.hpp"
#include "app/services/better_move.hpp"

namespace reversi {

/// "Try again": one side's errors, set as questions one after another.
class Retry {
 public:
  /// The side must have an error. It begins at move `firstMove`, or the next error after it, and goes round.
  Retry(Context& context, const coach::Review& review, const coach::Report& report, Color side, bool isOwn,
        int firstMove);

  /// The number of the move in question.
  int moveNumber() const { return errors_[index_].number; }
  BetterMove& question() { return *question_; }
  /// How many were solved at the first try.
  Message outcome() const;
  /// Fills in the board and the card.
  void show(ReviewView& view) const;
  /// False when that was the last.
  bool next();

 private:
  struct Error {
    int number;
    coach::Exercise exercise;
    coach::Reason reason;
  };

  void ask();

  Context& context_;
  /// The side is the player's, and is called "you".
  bool isOwn_;
  std::vector<Error> errors_;
  /// Answers are checked as deeply as the game was reviewed.
  int pass_;
  int index_ = 0;
  int found_ = 0;
  std::optional<BetterMove> question_;
};

}  // namespace reversi
