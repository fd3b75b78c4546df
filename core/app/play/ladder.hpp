#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "game/game.hpp"

namespace reversi {

/// The player's results against the levels, and the rating that follows from them. Results are only ever added, so
/// tabs and backups merge by union, and deleting a game changes nothing here.
class Ladder {
 public:
  struct Step {
    /// Names the game.
    std::string key;
    int before = 0;
    int after = 0;
  };

  explicit Ladder(Context& context);

  bool isBeaten(Level level) const;
  /// The level above the strongest that has been beaten, and at first the usual opponent.
  Level next() const;
  /// One for each game on 8x8 without help, oldest first.
  const std::vector<Step>& history() const { return history_; }
  std::optional<Step> stepOf(const Game& game) const;

  /// Takes a finished game, if it counts.
  void add(const Game& game);
  /// Takes in what another tab has stored.
  void refresh();
  Json save();
  /// False, with nothing changed, when it cannot be read.
  bool merge(const Json& saved);

 private:
  struct Result {
    Milliseconds date = 0;
    Level level;
    /// 2 for a win, 1 for a draw.
    int halves = 0;
    bool rated = false;
  };

  bool absorb(const Json& saved);
  void store();
  void rate();

  Context& context_;
  std::map<std::string, Result> results_;
  std::vector<Step> history_;
};

}  // namespace reversi
