#pragma once

#include <optional>
#include <vector>

#include "coach/training/puzzles.hpp"
#include "protocol/search.hpp"
#include "rules/game_tree.hpp"

namespace reversi::coach {

/// A shipped puzzle, played out against perfect defence. Any move that keeps the win is right.
class PuzzleRun {
 public:
  enum class State {
    PlayerToMove,
    /// Send `request()` to the engine, and its replies to `accept()`.
    Thinking,
    /// The last move let the win go. `takeBack()` offers the position again.
    Failed,
    Solved,
  };

  explicit PuzzleRun(const Puzzle& puzzle);

  State state() const { return state_; }
  Color player() const { return game_.start().toMove(); }
  /// The position to show is `game()[node()]`.
  const GameTree& game() const { return game_; }
  NodeId node() const { return node_; }
  /// How many moves have let the win go.
  int failures() const { return failures_; }
  /// The best move at the player's latest turn.
  Square hint() const { return hint_; }
  /// When Failed: perfect play from here, which is empty if the game is over, and the player's margin after it.
  const Line& refutation() const { return refutation_; }

  /// False, with nothing changed, unless it is the player's turn and the move is legal.
  bool play(Square move);
  /// When Thinking: the search that is needed.
  std::optional<Request> request() const;
  /// True when the reply was the proof awaited. The defender then makes at most one move, and the state may be
  /// Thinking again, with a new request due.
  bool accept(const Reply& reply);
  void takeBack();

 private:
  void advance(Square move);
  void fail(Line refutation);

  GameTree game_;
  NodeId node_ = GameTree::kRoot;
  NodeId lastTurn_ = GameTree::kRoot;
  State state_ = State::PlayerToMove;
  int failures_ = 0;
  Square hint_;
  Line refutation_;
};

}  // namespace reversi::coach
