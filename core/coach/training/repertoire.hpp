#pragma once

#include <cstdint>
#include <expected>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "coach/training/schedule.hpp"
#include "rules/game_tree.hpp"
#include "text/message.hpp"

namespace reversi::coach {

/// Moves from the official start, turned so that the first is f5 or what answers to it on the size.
struct OpeningLine {
  static constexpr int kMostMoves = 30;

  int size = kDefaultSize;
  std::string moves;

  /// The first moves of the line to `node`. None if there are fewer than two, or the game has another start.
  static std::optional<OpeningLine> to(const GameTree& tree, NodeId node);
  /// One for the end of each variation.
  static std::vector<OpeningLine> allIn(const GameTree& tree);
  GameTree played() const;

  auto operator<=>(const OpeningLine&) const = default;
};

/// The lines that the player has prepared for each colour, and when each of their own moves is next to be rehearsed.
/// It goes by position, so transpositions and all orientations count.
class Repertoire {
 public:
  static constexpr int kVersion = 1;
  static constexpr int kMostLines = 500;

  struct Prepared {
    Color side = Color::Black;
    OpeningLine line;

    auto operator<=>(const Prepared&) const = default;
  };

  enum class Added { New, Known, NoRoom };

  /// Where a game left the preparation.
  struct Departure {
    int movesKept = 0;
    /// What was prepared from there. None where the preparation ends.
    SquareSet prepared;
  };

  /// A line takes the place of those that it continues.
  Added add(const Prepared& prepared);
  void remove(const Prepared& prepared);
  std::vector<Prepared> lines() const;

  SquareSet movesFrom(const Position& position, Color side) const;
  Departure departureOf(const GameTree& game, NodeId last, Color side) const;
  /// Whether the line goes through the position.
  bool reaches(const Prepared& prepared, const Position& position) const;

  /// Records the first answer given.
  void recordAttempt(const Position& position, bool solved, Time now);
  /// The player's moves that are due, each counted once.
  int dueCount(Time now) const;
  int dueCount(const Prepared& prepared, Time now) const;
  /// Whether a move is due in the position, or in any that a line of that side reaches from it.
  bool leadsToDue(const Position& position, Color side, Time now) const;

  /// Takes in another copy. The order of merging does not matter.
  void merge(const Repertoire& other);
  Json save() const;
  static std::expected<Repertoire, Message> load(const Json& saved);

 private:
  struct Step {
    std::uint64_t key = 0;
    /// The player has a move to find here.
    bool asks = false;
  };

  struct Record {
    /// Goes up with each adding and removing, so it is odd while the line is kept, and no clock decides a merge.
    int revision = 0;
    /// From the start to the last position.
    std::vector<Step> steps;

    bool isKept() const { return revision % 2 == 1; }
  };

  Record& recordOf(const Prepared& prepared);
  bool isDue(const Step& step, Time now) const;
  void gatherPositions();

  std::map<Prepared, Record> records_;
  /// By `PositionKey`. A move that has none is due.
  std::map<std::uint64_t, Schedule> schedules_;
  ByColor<std::set<std::uint64_t>> positions_;
};

}  // namespace reversi::coach
