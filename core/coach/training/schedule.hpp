#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "text/json.hpp"

namespace reversi::coach {

/// Seconds since 1970.
using Time = std::int64_t;

/// When a question returns: at growing intervals, until it is answered reliably.
struct Schedule {
  static constexpr int kStreakToLearn = 5;

  /// Solved this many times in a row, each when it was due.
  int streak = 0;
  Time due = 0;
  /// When it was last tried; 0 if never.
  Time tried = 0;

  bool isLearnt() const { return streak >= kStreakToLearn; }
  /// The seconds until it is due, and negative when it is overdue. A wait longer than its streak could have earned was
  /// set by a clock that ran ahead, and is not believed: the question is due now.
  Time waitFrom(Time now) const;
  bool isDue(Time now) const { return !isLearnt() && waitFrom(now) <= 0; }
  /// Solving it before it is due does not advance it.
  void record(bool solved, Time now);
  /// It never returns.
  void retire(Time now);

  /// An object with these fields and then its own.
  Json saveWith(std::vector<Json::Field> fields) const;
  /// From any object that has its fields.
  static std::optional<Schedule> loadFields(const Json& saved);

  bool operator==(const Schedule&) const = default;
};

}  // namespace reversi::coach
