#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/review/review_view.hpp"
#include "coach/training/problem_run.hpp"

namespace reversi {

/// "Try again": one side's errors, set as questions one after another.
class Retry {
 public:
  /// The side must have an error. It begins at move `firstMove`, or the next error after it, and goes round.
  Retry(Context& context, const coach::Review& review, const coach::Report& report, Color side, bool isOwn,
        int firstMove);
  Retry(const Retry&) = delete;
  Retry& operator=(const Retry&) = delete;

  /// The number of the move in question.
  int moveNumber() const { return errors_[index_].number; }
  const coach::ProblemRun& run() const { return *run_; }
  /// How many were solved at the first try.
  Message outcome() const;
  /// Fills in the board and the card.
  void show(ReviewView& view) const;
  /// The run must await a move, and this one must be legal.
  void play(Square move);
  void revealAnswer();
  /// False when that was the last.
  bool next();

 private:
  struct Error {
    int number;
    Square played;
    coach::Problem problem;
  };

  /// Has the engine judge the move that was tried, if it must, and then sounds the verdict.
  void judge();

  Context& context_;
  /// The side is the player's, and is called "you".
  bool isOwn_;
  std::vector<Error> errors_;
  /// Answers are checked as deeply as the game was reviewed.
  int pass_;
  int index_ = 0;
  int found_ = 0;
  std::optional<coach::ProblemRun> run_;
  Ticket checking_;
};

}  // namespace reversi
