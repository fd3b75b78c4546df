#include "notation/times.hpp"

#include <algorithm>
#include <utility>

#include "game/game_clock.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::int64_t kLongestDuration = std::int64_t{TimeControl::kMostSeconds} * 1000 * 10;

bool isDigits(std::string_view text) { return std::ranges::all_of(text, isDigit); }

}  // namespace

std::optional<int> readDuration(std::string_view text) {
  text = trim(text);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  const std::vector<std::string_view> parts = split(text.substr(0, point), ':');
  if (parts.size() > 3 || !isDigits(fraction)) return std::nullopt;
  std::int64_t seconds = 0;
  for (const std::string_view part : parts) {
    const auto number = parseInt(part);
    if (!number || !isDigits(part)) return std::nullopt;
    seconds = seconds * 60 + *number;
  }
  const std::int64_t milliseconds = seconds * 1000 + *parseInt((std::string(fraction) + "000").substr(0, 3));
  return milliseconds <= kLongestDuration ? std::optional(static_cast<int>(milliseconds)) : std::nullopt;
}

std::string writeSeconds(std::int64_t milliseconds) {
  milliseconds = std::max<std::int64_t>(0, milliseconds);
  std::string fraction = '.' + std::to_string(1000 + milliseconds % 1000).substr(1);
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return std::to_string(milliseconds / 1000) + fraction;
}

std::string writeHours(std::int64_t milliseconds) {
  milliseconds = std::max<std::int64_t>(0, milliseconds);
  const std::int64_t minutes = milliseconds / 60'000;
  const std::int64_t rest = milliseconds % 60'000;
  return std::to_string(minutes / 60) + (minutes % 60 < 10 ? ":0" : ":") + std::to_string(minutes % 60) +
         (rest < 10'000 ? ":0" : ":") + writeSeconds(rest);
}

std::optional<TimeControl> readTimeControl(std::string_view main, std::string_view increment) {
  return TimeControl::of(readDuration(main).value_or(0) / 1000, readDuration(increment).value_or(0) / 1000);
}

std::optional<int> timeOf(const Game& game, NodeId node) {
  const int number = game.tree[node].number;
  if (number == 0 || std::cmp_greater(number, game.moveTimes.size()) || !game.isPlayed(node)) return std::nullopt;
  return game.moveTimes[number - 1];
}

void WrittenTimes::applyTo(Game& game) const {
  if (spent.empty() && left.empty()) return;
  for (const NodeId node : game.tree.pathTo(game.end)) {
    const int number = game.tree[node].number;
    std::int64_t took = 0;
    if (spent.contains(node)) {
      took = spent.at(node);
    } else if (left.contains(node) && game.timeControl) {
      took = GameClock::after(game, number).left(game.tree[node].mover) - left.at(node);
    } else {
      continue;
    }
    game.moveTimes.resize(number);
    game.moveTimes.back() = static_cast<int>(std::clamp<std::int64_t>(took, 0, kLongestDuration));
  }
}

}  // namespace reversi
