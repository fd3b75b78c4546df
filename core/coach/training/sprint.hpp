#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/training/problem.hpp"

namespace reversi::coach {

/// How a three-minute run of puzzles stands. Each puzzle asks for one move, and they grow harder.
struct Sprint {
  static constexpr std::int64_t kMilliseconds = 180'000;
  /// A guess must not pay.
  static constexpr std::int64_t kMillisecondsPerMiss = 10'000;

  /// Chooses the puzzles.
  std::uint32_t seed = 0;
  int answered = 0;
  int score = 0;
  /// The milliseconds that were left at `date`.
  std::int64_t left = kMilliseconds;
  /// In milliseconds since 1970. None until it has started.
  std::optional<std::int64_t> date;
  /// It has passed the best score.
  bool isRecord = false;

  /// Which of so many files of rated problems it draws on, the easiest first.
  std::vector<int> partsAmong(int partCount) const;
  /// Its puzzles in order, from the problems of those files. A move is refused there without a search, so each has
  /// been checked.
  std::vector<Problem> puzzlesFrom(const std::vector<const std::vector<Problem>*>& parts) const;

  Json save() const;
  static std::optional<Sprint> load(const Json& saved);
};

}  // namespace reversi::coach
