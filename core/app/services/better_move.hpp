#pragma once

#include <functional>
#include <optional>

#include "app/context.hpp"
#include "app/view/board_view.hpp"
#include "app/view/words.hpp"
#include "coach/training/exercise.hpp"

namespace reversi {

/// "Find a better move": one error, set as a question. Review and Train both ask it.
class BetterMove {
 public:
  /// Answers are checked as deeply as that pass of a review. Only the first one counts, and being shown is wrong.
  BetterMove(Context& context, const coach::Exercise& exercise, int pass,
             std::function<void(bool right)> onFirstAnswer);
  BetterMove(const BetterMove&) = delete;
  BetterMove& operator=(const BetterMove&) = delete;

  const coach::Exercise& exercise() const { return exercise_; }
  bool isAsking() const { return stage_ == Stage::Asking; }
  bool isSolved() const { return stage_ == Stage::Solved; }
  bool isRevealed() const { return revealed_; }

  BoardView board() const;
  /// `task` says where the error was made.
  Status status(const Message& task) const;

  /// The move must be legal.
  void attempt(Square move);
  void reveal();

 private:
  enum class Stage { Asking, Checking, Solved };

  void check();
  void judge(bool right);
  void answer(bool right);
  Square tried() const { return game_[tried_].move; }

  Context& context_;
  coach::Exercise exercise_;
  int pass_;
  std::function<void(bool)> onFirstAnswer_;
  /// Holds the moves tried; `tried_` is the latest, or the root.
  GameTree game_;
  NodeId tried_ = GameTree::kRoot;
  Stage stage_ = Stage::Asking;
  bool answered_ = false;
  bool revealed_ = false;
  Ticket checking_;
};

}  // namespace reversi
