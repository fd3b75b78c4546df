#pragma once

#include <expected>
#include <map>
#include <string>
#include <vector>

#include "coach/training/collection.hpp"
#include "coach/training/game_costs.hpp"
#include "coach/training/problem_run.hpp"
#include "coach/training/rating.hpp"

namespace reversi::coach {

/// The first try at a rated problem.
struct Attempt {
  Time time = 0;
  bool solved = false;
  /// The problem's.
  int rating = 0;
  std::string id;

  auto operator<=>(const Attempt&) const = default;
};

/// How the problem of one day went, when it was first played to its end.
struct DailyResult {
  Time time = 0;
  /// The player's time zone then, in minutes east.
  int zone = 0;
  std::vector<Found> turns;
};

/// How the player has done: facts, from which the rating, the run of days and the diagnosis are worked out. Copies
/// therefore merge to the same figures in any order, and nothing counts twice.
class Results {
 public:
  static constexpr int kVersion = 1;
  static constexpr Rating kFirstRating{.value = 1000, .deviation = 250};
  static constexpr int kMostGames = 50;

  /// Of two tries at one problem, the earlier counts.
  void add(const Attempt& attempt);
  bool hasAttempted(std::string_view id) const { return attempts_.contains(id); }
  int attemptCount() const { return static_cast<int>(attempts_.size()); }
  int rating() const;

  /// Of two results for one day, the earlier counts.
  void add(Day day, const DailyResult& result);
  const DailyResult* resultOn(Day day) const;
  /// Slips and hints on the way to a day's result, so that starting again does not wipe them. The worst of each turn
  /// counts.
  void addUnfinished(Day day, const std::vector<Found>& turns);
  std::vector<Found> unfinishedOn(Day day) const;
  /// The days in a row with a result. Today's being unplayed does not end the run.
  int runOfDays(Day today) const;

  /// A game counts once: a longer copy replaces a shorter, and a deeper review a shallower.
  void add(GameCosts game);
  /// The oldest first.
  const std::vector<GameCosts>& games() const { return games_; }

  void merge(const Results& other);
  Json save() const;
  static std::expected<Results, Message> load(const Json& saved);

 private:
  std::map<std::string, Attempt, std::less<>> attempts_;
  std::map<Day, DailyResult> days_;
  /// Only of days that have no result.
  std::map<Day, std::vector<Found>> unfinished_;
  std::vector<GameCosts> games_;
  /// Until the attempts change.
  mutable std::optional<int> rating_;
};

}  // namespace reversi::coach
