#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

// The times of moves, as files write them.
namespace reversi {

/// Milliseconds from "4.25", "05:00" or "0:00:04.25".
std::optional<int> readDuration(std::string_view text);
/// "4.25".
std::string writeSeconds(std::int64_t milliseconds);
/// "0:00:04.25".
std::string writeHours(std::int64_t milliseconds);
/// None unless the main time is a duration of at least a second. An increment that cannot be read is none.
std::optional<TimeControl> readTimeControl(std::string_view main, std::string_view increment);

/// What a move of the played line took, if that is known.
std::optional<int> timeOf(const Game& game, NodeId node);

/// Some files say what each move took, and others what was left after it.
struct WrittenTimes {
  std::map<NodeId, int> spent;
  std::map<NodeId, int> left;

  /// Gives the played line its times. A move without one, before another that has one, took none.
  void applyTo(Game& game) const;
};

}  // namespace reversi
