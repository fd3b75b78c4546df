#pragma once

#include <array>
#include <optional>
#include <vector>

#include "coach/review/review.hpp"

// What a review's results mean.
namespace reversi::coach {

/// The thirds of a game that fills the board.
enum class Phase { Opening, Middle, Endgame };

Phase phaseOf(const Position& position);

struct MoveReport {
  /// The position that the move was played from.
  Position position;
  Square move;
  bool forced = false;
  bool given = false;
  /// Only a quick search has judged it so far.
  bool provisional = false;
  /// The best line and the played one. None for a forced move, or before the search reports.
  std::optional<Analysis> analysis;
  /// None also for a given move.
  std::optional<Verdict> verdict;

  Color side() const { return position.toMove(); }
  bool isError() const { return verdict && coach::isError(verdict->grade); }
  bool isCostly() const { return verdict && verdict->isCostly(); }
  bool isPraised() const { return verdict && verdict->isPraised(); }
  /// Null until it has been found.
  const Reason* reason() const { return verdict && verdict->reason ? &*verdict->reason : nullptr; }
};

struct PlayerReport {
  /// In percent. None until a move is graded.
  std::optional<double> accuracy;
  /// Discs lost, by Phase.
  std::array<int, 3> losses{};
  /// Moves, by Grade.
  std::array<int, 5> grades{};
};

struct Report {
  /// Black's lead after 0, 1, 2... moves, and whether it is exact. None where no search has reported yet.
  std::vector<std::optional<Score>> graph;
  /// Move n is `moves[n - 1]`. It leads from `graph[n - 1]` to `graph[n]`.
  std::vector<MoveReport> moves;
  ByColor<PlayerReport> players;
  /// An index into `moves`: the move at which the game turned for good, if there was one.
  std::optional<int> turningPoint;
};

/// Works on an unfinished review too.
Report reportOf(const Review& review);

}  // namespace reversi::coach
