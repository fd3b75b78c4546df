#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coach/training/collection.hpp"
#include "coach/training/problem_run.hpp"
#include "coach/training/rating.hpp"
#include "coach/training/schedule.hpp"

// How the player has done at puzzles. Only facts are stored, and the rating and the run of days are worked out from
// them, so copies merge to the same figures in any order and nothing counts twice.
namespace reversi::coach {

inline constexpr Rating kFirstPuzzleRating{.value = 1000, .deviation = 250};

/// The first try at a rated problem.
struct Attempt {
  Time time = 0;
  bool solved = false;
  /// The problem's.
  int rating = 0;

  static std::optional<Attempt> load(const Json& saved);
  Json save() const;
  auto operator<=>(const Attempt&) const = default;
};

Rating ratingAfter(const Rating& rating, const Attempt& attempt);
/// From the first rating, with the attempts in any order.
Rating ratingAfterAll(std::vector<Attempt> attempts);

std::optional<Found> loadFound(const Json& saved);
Json saveFound(Found found);

/// How the problem of one day went, when it was first played to its end.
struct DailyResult {
  Time time = 0;
  /// The player's time zone then, in minutes east.
  int zone = 0;
  std::vector<Found> turns;

  static std::optional<DailyResult> load(const Json& saved);
  Json save() const;
};

class DailyResults {
 public:
  /// Each is under the number of its day.
  explicit DailyResults(const std::map<std::string, DailyResult, std::less<>>& results) : results_(results) {}

  /// Null when there is none.
  const DailyResult* on(Day day) const;
  /// The days in a row with a result. Today's being unplayed does not end the run.
  int runOfDays(Day today) const;

 private:
  const std::map<std::string, DailyResult, std::less<>>& results_;
};

}  // namespace reversi::coach
