#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace reversi {

/// The strength of a computer player: Random, then the levels 1 to 10, then Max.
struct Level {
  int rank = 0;

  static constexpr Level random() { return {0}; }
  static constexpr Level max() { return {11}; }

  /// Reads "random", "1" to "10" or "max".
  static std::optional<Level> parse(std::string_view text);
  std::string name() const;

  auto operator<=>(const Level&) const = default;
};

/// Who plays a side: a person, or the computer at a level.
struct Player {
  std::optional<Level> level;

  static constexpr Player human() { return {}; }
  constexpr bool isHuman() const { return !level; }

  /// Reads "human" or a level.
  static std::optional<Player> parse(std::string_view text);
  std::string name() const { return level ? level->name() : "human"; }

  bool operator==(const Player&) const = default;
};

}  // namespace reversi
