#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coach/training/game_costs.hpp"
#include "coach/training/personal_puzzle.hpp"
#include "coach/training/results.hpp"

namespace reversi {

/// What the Train tab shows of the collections that grow with use, at one moment. Its size does not grow with them.
struct TrainingSummary {
  template <typename Value>
  using ByKey = std::map<std::string, Value, std::less<>>;

  coach::Rating rating = coach::kFirstPuzzleRating;
  int attemptCount = 0;
  int mistakeCount = 0;
  int dueCount = 0;
  /// The unlearnt mistake that is due first, which may be later than now.
  std::optional<coach::PersonalPuzzle> nextMistake;
  /// When one more will be due.
  std::optional<coach::Time> nextDueTime;
  /// The games of the diagnosis, oldest first.
  std::vector<coach::GameCosts> latestGames;

  static TrainingSummary of(const ByKey<coach::Attempt>& attempts, const ByKey<coach::PersonalPuzzle>& mistakes,
                            const ByKey<coach::GameCosts>& games, coach::Time now);
  /// For the way from the archive to the page, which are of one build.
  Json toJson() const;
  static TrainingSummary fromJson(const Json& json);
};

}  // namespace reversi
