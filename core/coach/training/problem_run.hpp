#pragma once

#include <optional>
#include <vector>

#include "coach/training/problem.hpp"
#include "rules/game_tree.hpp"

namespace reversi::coach {

/// How the player came by the move of one turn.
enum class Found { AtOnce, AfterSlip, WithHint };

/// A problem, played along its best line. The engine is needed only for a wrong move that the problem does not list.
class ProblemRun {
 public:
  enum class State {
    Asking,
    /// Send `request()` to the engine, and its final reply to `accept()`.
    Checking,
    /// `tried()` says what is wrong with the move on the board. `takeBack()` offers the position again.
    Refuted,
    /// The move on the board is not the line's, but is about as good. It is taken back at no cost.
    Sidetracked,
    /// Call `advance()` for the next move of the line.
    Showing,
    Solved,
  };

  explicit ProblemRun(Problem problem);

  const Problem& problem() const { return problem_; }
  State state() const { return state_; }
  Color player() const { return problem_.position.toMove(); }
  /// The position to show is `game()[node()]`.
  const GameTree& game() const { return game_; }
  NodeId node() const { return node_; }
  /// Where the line has got to, and the move that it goes on with.
  const Position& question() const { return game_[onLine_].position; }
  Square answer() const { return problem_.best.moves[game_[onLine_].number]; }
  const Analysis& tried() const { return tried_; }
  /// One for each turn so far, the one being asked included.
  const std::vector<Found>& turns() const { return turns_; }
  bool isFlawless() const;
  bool usedHint() const;

  /// When Asking. The move must be legal.
  void play(Square move);
  void takeHint() { turns_.back() = Found::WithHint; }
  Request request() const;
  /// False, with nothing changed, when the reply is of no use.
  bool accept(const Reply& reply);
  void takeBack();
  void advance();

 private:
  void refute(Analysis analysis);

  Problem problem_;
  GameTree game_;
  NodeId node_ = GameTree::kRoot;
  NodeId onLine_ = GameTree::kRoot;
  State state_ = State::Asking;
  Analysis tried_;
  std::vector<Found> turns_{Found::AtOnce};
};

}  // namespace reversi::coach
