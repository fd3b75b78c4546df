#pragma once

#include <cstdint>

#include "game/game.hpp"

namespace reversi {

/// Both sides' time at one moment of a game, in milliseconds. All clock arithmetic is here: for a game at this device,
/// for the steps of a live one, and for the times in a file.
class GameClock {
 public:
  /// Before the first move.
  explicit GameClock(TimeControl control);
  /// After this many moves of the played line. The game must have a time control.
  static GameClock after(const Game& game, int moves);
  /// As a board shows it at a node of the played line, where the side to move has spent this much on its turn. A side
  /// that has lost on time there has nothing left.
  static GameClock shownAt(const Game& game, NodeId node, std::int64_t spent);

  const TimeControl& control() const { return control_; }
  /// Below zero for a side that has run over.
  std::int64_t left(Color side) const { return left_[side]; }
  /// Whether a move that took this long is in time.
  bool allows(Color side, std::int64_t spent) const { return spent < left_[side]; }
  /// This far into the side's turn.
  GameClock during(Color side, std::int64_t spent) const;

  /// Charges the side for a move, and adds the increment.
  void completeMove(Color side, std::int64_t spent);

 private:
  TimeControl control_;
  ByColor<std::int64_t> left_;
};

}  // namespace reversi
