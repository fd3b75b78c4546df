#include "coach/training/results.hpp"

#include <set>

#include "coach/training/game_costs.hpp"
#include "support/support.hpp"

namespace reversi::coach {
namespace {

int runOfDays(Day today, std::initializer_list<std::pair<Day, int>> daysAndZones) {
  std::map<std::string, DailyResult, std::less<>> results;
  for (const auto& [day, zone] : daysAndZones)
    results[std::to_string(day)] = {Time{day} * 86'400, zone, {Found::AtOnce}};
  return DailyResults(results).runOfDays(today);
}

TEST_CASE("a game counts once, from when it was first reviewed, and a longer copy replaces a shorter") {
  const auto games = Diagnosis::gamesAmong(
      {{"g:a1,b1,", 9, 2}, {"h:a1,", 7, 1}, {"g:a1,", 1, 5}, {"g:a1,b1,", 4, 1}, {"g:a10,", 8, 1}});
  REQUIRE(games.size() == 3);
  CHECK((games[0].key == "g:a1,b1," && games[0].time == 4 && games[0].depth == 2));
  CHECK(games[1].key == "h:a1,");
  CHECK(games[2].key == "g:a10,");
}

TEST_CASE("a run of days waits for today, ends at a gap, and outlasts travel") {
  const std::initializer_list<std::pair<Day, int>> run{{7, 0}, {9, 0}, {10, 0}, {11, 0}};
  CHECK(runOfDays(11, run) == 3);
  CHECK(runOfDays(12, run) == 3);
  CHECK(runOfDays(13, run) == 0);
  // Flown west, back into a day that is solved.
  CHECK(runOfDays(10, run) == 3);
  // Los Angeles to Sydney skips a date, and to London does not.
  CHECK(runOfDays(11, {{8, -480}, {9, -480}, {11, 660}}) == 3);
  CHECK(runOfDays(11, {{8, -480}, {9, -480}, {11, 0}}) == 1);
}

TEST_CASE("every daily puzzle has its day before any comes again, on its own weekday") {
  constexpr Day kMonday = 20'458;  // 2026-01-05
  CHECK(weekdayOf(kMonday) == 0);
  CHECK(weekdayOf(-1) == 2);
  std::set<std::pair<int, int>> seen;
  for (Day day = -5; day < kDailyFiles * kDaysInFile - 5; ++day) {
    const DailyPlace place = dailyPlace(day);
    CHECK(place.index % 7 == weekdayOf(day));
    CHECK(seen.emplace(place.file, place.index).second);
  }
}

TEST_CASE("a diagnosis ranks the themes of the last ten games, and tells a trend from noise") {
  std::vector<GameCosts> games{{.key = "oldest", .themes = {{Theme::Parity, 500}}}};
  for (int i = 0; i < 10; ++i) {
    games.push_back({.key = std::to_string(i),
                     .time = i + 1,
                     .phases = {i < 5 ? 2 : 9, 10 + i % 2, i < 5 ? 9 : 2},
                     .themes = {{Theme::Tempo, 3}, {Theme::BetterLine, 40}, {Theme::Wedge, i < 3 ? 20 : 0}}});
  }
  const Diagnosis diagnosis = Diagnosis::of(Diagnosis::gamesAmong(games));
  REQUIRE(diagnosis.themes.size() == 2);
  CHECK(diagnosis.themes[0].first == Theme::Wedge);
  CHECK(diagnosis.themes[0].second.gamesHit() == 3);
  CHECK(diagnosis.phases[0].trend() == Cost::Trend::Rising);
  CHECK(diagnosis.phases[1].trend() == Cost::Trend::Steady);
  CHECK(diagnosis.phases[2].trend() == Cost::Trend::Falling);
  games.resize(5);
  CHECK(Diagnosis::of(games).phases[0].trend() == Cost::Trend::Unknown);
}

}  // namespace
}  // namespace reversi::coach
