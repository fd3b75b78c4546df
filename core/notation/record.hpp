#pragma once

#include <optional>
#include <string>

#include "rules/game_tree.hpp"
#include "text/message.hpp"

namespace reversi {

/// How a game ended before the board decided it.
struct Ending {
  /// `Other` is an agreement, a forfeit or a ruling.
  enum class Reason { Resignation, Time, Other };

  Reason reason = Reason::Resignation;
  /// None in a draw, whose reason is always `Other`.
  std::optional<Color> winner;

  bool operator==(const Ending&) const = default;
};

/// A game as files hold it. It has no score: that comes from the board. Empty text means unknown.
struct Record {
  GameTree game;
  ByColor<std::string> players;
  /// "2025-03-11", "2025-03" or "2025" where the file's date was understood, and otherwise the file's own text.
  std::string date;
  std::string event;
  std::optional<Ending> ending;

  const Position& lastPosition() const { return game[game.lineEnd()].position; }
  /// The ending, if the line that stops at `last` is the main line and the board has not decided it.
  std::optional<Ending> endingAt(NodeId last) const;
  /// Whether the main line has a result, from the board or from the ending.
  bool isFinished() const { return ending || lastPosition().isOver(); }
  /// None in a draw or an unfinished game.
  std::optional<Color> winner() const;

  /// Compares the trees by their shape, not by their node ids.
  bool operator==(const Record& other) const;
};

/// Why a game could not be read to its end.
struct Fault {
  Message reason;
  /// The number of the bad move, counting discs placed, or 0 when no move is to blame.
  int move = 0;
  /// An excerpt of the bad move as the file spells it.
  std::string text;
};

/// A whole game, or with a fault the legal part before it.
struct ReadGame {
  Record record;
  std::optional<Fault> fault;

  static ReadGame failed(Message reason) { return {.fault = Fault{.reason = std::move(reason)}}; }
  /// Whether the record is worth offering in spite of a fault: it has a move, or a start of its own.
  bool hasLegalPart() const;
};

}  // namespace reversi
