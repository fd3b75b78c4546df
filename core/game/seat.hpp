#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/player.hpp"

namespace reversi {

/// Where a side's moves come from: a person at this device, the computer at a level, or a person elsewhere.
struct Seat {
  /// Set for the computer.
  std::optional<Level> level;
  bool remote = false;

  static constexpr Seat human() { return {}; }
  static constexpr Seat computer(Level level) { return {.level = level}; }
  static constexpr Seat elsewhere() { return {.remote = true}; }
  /// A person at this device.
  constexpr bool isHuman() const { return !level && !remote; }

  /// Reads "human" or a level, which is all that a link or a flag can ask for.
  static std::optional<Seat> parse(std::string_view text);
  std::string name() const { return level ? level->name() : "human"; }
  bool operator==(const Seat&) const = default;
};

}  // namespace reversi
