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

}  // namespace reversi
