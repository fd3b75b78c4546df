#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coach/training/rating.hpp"
#include "profile/game_result.hpp"

namespace reversi {

/// The player's results against one level in one kind of game.
struct Tally {
  /// None for results of the second release whose games are gone.
  std::optional<GameKind> kind;
  Level level;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  /// Of those won, the games with a hint or a move taken back.
  int wonWithHelp = 0;

  bool operator==(const Tally&) const = default;
};

/// The record, the ladder, the streak and the rating: all that follows from the list of results. Its size does not
/// grow with the list.
class Standings {
 public:
  /// What one rated game did to the rating.
  struct Step {
    std::string resultKey;
    int before = 0;
    int after = 0;

    bool operator==(const Step&) const = default;
  };

  static Standings of(const std::map<std::string, GameResult, std::less<>>& results);
  /// It must be later than all the results so far.
  void add(const std::string& key, const GameResult& result);

  /// The standard sizes, then the variants and handicaps, and within each by level.
  const std::vector<Tally>& record() const { return record_; }
  /// In the standard game on even terms.
  bool isBeaten(Level level) const;
  /// The level above the strongest that has been beaten, and at first the usual opponent.
  Level nextLevel() const;
  /// After a finished game: the level above if it was won, and the level below if it ended a run of losses.
  std::optional<Level> suggestedLevel(const Game& game) const;
  /// The latest rated games, oldest first.
  const std::vector<Step>& steps() const { return steps_; }
  std::optional<Step> stepOf(const Game& game) const;
  Milliseconds latestDate() const { return latestDate_; }

  Json toJson() const;
  static std::optional<Standings> fromJson(const Json& json);
  bool operator==(const Standings&) const = default;

 private:
  void count(const GameResult& result);
  void extendStreak(const GameResult& result);
  void rate(const std::string& key, const GameResult& result);

  std::vector<Tally> record_;
  /// The latest run of results against one level: wins count up from zero, and losses down.
  Level streakLevel_;
  int streakLength_ = 0;
  coach::Rating rating_{.value = 500};
  std::vector<Step> steps_;
  Milliseconds latestDate_ = 0;
};

}  // namespace reversi
