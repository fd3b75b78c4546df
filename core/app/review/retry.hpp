#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/review/review_view.hpp"
#include "coach/exercise.hpp"

namespace reversi {

/// "Try again": one side's errors, set as questions one after another.
class Retry {
 public:
  /// The side must have an error. It begins at move `firstMove`, or the next error after it, and goes round.
  Retry(Context& context, const coach::Review& review, const coach::Report& report, Color side, int firstMove);

  /// The number of the move in question.
  int moveNumber() const { return errors_[index_].number; }
  bool isAnswered() const { return state_ == State::Solved || state_ == State::Revealed; }
  /// How many were solved at the first try.
  Message outcome() const;
  /// Fills in the board and the card.
  void show(ReviewView& view) const;

  std::optional<Illegal> attempt(Square move);
  void reveal();
  /// False when that was the last.
  bool next();
  /// Stops checking an answer.
  void interrupt();

 private:
  enum class State { Asking, Checking, Missed, Solved, Revealed };

  struct Error {
    int number;
    coach::Exercise exercise;
    coach::Reason reason;
  };

  void settle(bool solved);

  Context& context_;
  std::vector<Error> errors_;
  /// Answers are checked as deeply as the game was reviewed.
  int pass_;
  std::size_t index_ = 0;
  State state_ = State::Asking;
  Square answer_;
  bool firstTry_ = true;
  int found_ = 0;
  Ticket check_;
};

}  // namespace reversi
