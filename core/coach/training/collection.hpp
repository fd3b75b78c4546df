#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/explain/reasons.hpp"

// How the problems of assets/problems are divided into files, so that a player fetches only those that they need.
namespace reversi::coach {

/// What the index says of one file of rated problems.
struct Part {
  int lowestRating = 0;
  int highestRating = 0;
  std::vector<std::pair<Theme, int>> themes;

  /// Of the theme, or of all.
  int count(std::optional<Theme> theme) const;
};

inline constexpr const char* kIndexFile = "problems/index.json";

std::expected<std::vector<Part>, Message> readIndex(std::string_view text);
std::string writeIndex(const std::vector<Part>& parts);
std::string ratedFile(int part);

/// The parts that hold the theme, the nearest to the rating first.
std::vector<int> partsNear(const std::vector<Part>& parts, int rating, std::optional<Theme> theme);

/// Days since 1970-01-01 on the player's calendar.
using Day = int;

/// 0 for Monday.
constexpr int weekdayOf(Day day) { return (day % 7 + 10) % 7; }

/// The daily problems have files of their own, each of seven weeks from a Monday.
inline constexpr int kDailyFiles = 8;
inline constexpr int kDaysInFile = 49;

struct DailyPlace {
  int file;
  int index;
};

DailyPlace dailyPlace(Day day);
std::string dailyFile(int file);

}  // namespace reversi::coach
