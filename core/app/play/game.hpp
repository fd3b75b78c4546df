#pragma once

#include <optional>
#include <string>

#include "app/services/clock.hpp"
#include "rules/game_tree.hpp"
#include "rules/player.hpp"
#include "text/json.hpp"

namespace reversi {

/// A game being played: one line of moves, and the place in it that is on the board.
struct Game {
  static constexpr int kVersion = 1;

  std::string id;
  Milliseconds startedAt = 0;
  Milliseconds savedAt = 0;
  ByColor<Player> players;
  GameTree tree;
  NodeId cursor = GameTree::kRoot;
  /// The side that resigned at the end of the line.
  std::optional<Color> resigned;
  /// The first moves, which were given and not chosen: a balanced opening, or a game taken up part-way.
  int givenMoves = 0;
  /// The engine has yet to deliver the balanced opening.
  bool awaitsOpening = false;
  /// The result has been counted towards the streak, and is not counted again after an undo.
  bool counted = false;

  const GameTree::Node& shown() const { return tree[cursor]; }
  const GameTree::Node& latest() const { return tree[tree.lineEnd()]; }
  bool showsLatest() const { return shown().children.empty(); }
  bool isFinished() const { return resigned || latest().position.isOver(); }
  bool showsResult() const { return showsLatest() && isFinished(); }
  /// Of a finished game; none in a draw.
  std::optional<Color> winner() const;
  /// Whether replacing the game would lose anything that was played.
  bool isInProgress() const { return !isFinished() && latest().number > givenMoves; }

  bool isHumanTurnAt(NodeId node) const { return players[tree[node].position.toMove()].isHuman(); }
  bool hasHuman() const { return players.black.isHuman() || players.white.isHuman(); }
  /// The person's side when they play the computer.
  std::optional<Color> soleHuman() const;

  /// Makes the move on the board the latest.
  void dropLaterMoves();

  Json toJson() const;
  /// Replays every move, so a game that loads is legal.
  static std::optional<Game> fromJson(const Json& json);
};

}  // namespace reversi
