#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "coach/training/schedule.hpp"
#include "rules/game_tree.hpp"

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
  static constexpr int kMostLines = 500;

  struct Prepared {
    Color side = Color::Black;
    OpeningLine line;

    /// Such as "black/8/f5d6c3".
    std::string name() const;
    static std::optional<Prepared> load(const Json& saved);
    Json save() const;
    auto operator<=>(const Prepared&) const = default;
  };

  enum class Added { New, Known, NoRoom };

  /// Where a game left the preparation.
  struct Departure {
    int movesKept = 0;
    /// What was prepared from there. None where the preparation ends.
    SquareSet prepared;
  };

  /// Names the position's schedule.
  static std::string nameOf(const Position& position);

  Added outcomeOfAdding(const Prepared& prepared) const;
  /// Those that it would take the place of.
  std::vector<Prepared> linesContinuedBy(const Prepared& prepared) const;
  void insert(const Prepared& prepared);
  /// Does nothing if no line has the name.
  void erase(const std::string& name);
  void setSchedule(const std::string& positionName, const Schedule& schedule);
  std::vector<Prepared> lines() const;

  SquareSet movesFrom(const Position& position, Color side) const;
  Departure departureOf(const GameTree& game, NodeId last, Color side) const;
  /// Whether the line goes through the position.
  bool reaches(const Prepared& prepared, const Position& position) const;

  /// The player's moves that are due, each counted once.
  int dueCount(Time now) const;
  int dueCount(const Prepared& prepared, Time now) const;
  /// Whether a move is due in the position, or in any that a line of that side reaches from it.
  bool leadsToDue(const Position& position, Color side, Time now) const;

 private:
  struct Step {
    std::uint64_t key = 0;
    /// The player has a move to find here.
    bool asks = false;
  };

  struct Kept {
    Prepared prepared;
    /// From the start to the last position.
    std::vector<Step> steps;
  };

  /// None of a line that another tab has removed.
  std::span<const Step> stepsOf(const Prepared& prepared) const;
  bool isDue(const Step& step, Time now) const;

  /// By name.
  std::map<std::string, Kept> lines_;
  /// By `PositionKey`. A move that has none is due.
  std::map<std::uint64_t, Schedule> schedules_;
  /// Each once for every line that goes through it.
  ByColor<std::multiset<std::uint64_t>> positions_;
};

}  // namespace reversi::coach
