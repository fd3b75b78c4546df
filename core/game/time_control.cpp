#include "game/time_control.hpp"

#include <charconv>
#include <memory>

namespace reversi {
namespace {

/// Negative for anything but a whole number.
int secondsIn(std::string_view text) {
  int seconds = -1;
  const char* const end = std::to_address(text.end());
  return std::from_chars(std::to_address(text.begin()), end, seconds).ptr == end ? seconds : -1;
}

}  // namespace

std::optional<TimeControl> TimeControl::of(int seconds, int increment) {
  if (seconds < 1 || seconds > kMostSeconds || increment < 0 || increment > kMostIncrement) return std::nullopt;
  return TimeControl{seconds, increment};
}

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
  const std::size_t plus = text.find('+');
  return of(secondsIn(text.substr(0, plus)), plus == std::string_view::npos ? 0 : secondsIn(text.substr(plus + 1)));
}

std::string TimeControl::name() const {
  return std::to_string(seconds) + (increment > 0 ? '+' + std::to_string(increment) : "");
}

}  // namespace reversi
