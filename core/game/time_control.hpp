#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reversi {

/// Each side's time for the whole game, and what every move adds to it.
struct TimeControl {
  static constexpr int kMostSeconds = 24 * 3600;
  static constexpr int kMostIncrement = 3600;

  int seconds = 0;
  int increment = 0;

  /// None when either lies out of range.
  static std::optional<TimeControl> of(int seconds, int increment);
  /// Reads "300+3" or "300", in seconds.
  static std::optional<TimeControl> parse(std::string_view text);
  std::string name() const;
  bool operator==(const TimeControl&) const = default;
};

}  // namespace reversi
