#include "coach/training/results.hpp"

#include <set>

#include "support/support.hpp"
#include "text/catalogue.hpp"

namespace reversi::coach {
namespace {

Results withDays(std::initializer_list<std::pair<Day, int>> daysAndZones) {
  Results results;
  for (const auto& [day, zone] : daysAndZones) results.add(day, {Time{day} * 86'400, zone, {Found::AtOnce}});
  return results;
}

Results randomResults(Random& random) {
  constexpr std::array kKeys{"g:a1,", "g:a1,b1,", "g:a1,b2,", "g:a10,", "h:a1,"};
  Results results;
  for (int i = 0; i < 4; ++i) {
    results.add(
        Attempt{random.below(3), random.below(2) == 0, 900 + 100 * random.below(2), std::to_string(random.below(5))});
    results.add(random.below(5), {random.below(3), 60 * random.below(2), {static_cast<Found>(random.below(3))}});
    results.addUnfinished(random.below(12), std::vector(1 + random.below(2), static_cast<Found>(random.below(3))));
    results.add(GameCosts{kKeys[random.below(5)],
                          random.below(4),
                          random.below(2),
                          {random.below(2), 0, 0},
                          {{Theme::Wedge, random.below(3)}}});
  }
  return results;
}

TEST_CASE("results merge to the same in any order, however often, and survive being saved") {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const std::array copies{randomResults(random), randomResults(random), randomResults(random)};
    Results forwards;
    Results backwards;
    for (const int i : {0, 1, 2}) forwards.merge(copies[i]);
    for (const int i : {2, 1, 2, 0, 1}) backwards.merge(Results::load(copies[i].save()).value());
    REQUIRE(forwards.save().dump() == backwards.save().dump());
    CHECK(forwards.rating() == backwards.rating());
  }
}

TEST_CASE("damaged results are refused, and the place is named") {
  const auto fault = [](const std::string& fields) {
    const auto loaded = Results::load(Json::parse(R"({"version":1,)" + fields + "}"));
    return loaded ? "" : english()(loaded.error());
  };
  CHECK(fault(R"("attempts":[],"days":[],"games":[])").empty());
  CHECK(fault(R"("attempts":[{"id":"a"}],"days":[],"games":[])").contains("“attempts”"));
  CHECK(fault(R"("attempts":[],"days":[{"day":1,"time":1,"zone":0,"turns":["?"]}],"games":[])").contains("“days”"));
  CHECK(fault(R"("attempts":[],"days":[],"games":[7])").contains("“games”"));
}

TEST_CASE("a run of days waits for today, ends at a gap, and outlasts travel") {
  const Results run = withDays({{7, 0}, {9, 0}, {10, 0}, {11, 0}});
  CHECK(run.runOfDays(11) == 3);
  CHECK(run.runOfDays(12) == 3);
  CHECK(run.runOfDays(13) == 0);
  // Flown west, back into a day that is solved.
  CHECK(run.runOfDays(10) == 3);
  // Los Angeles to Sydney skips a date, and to London does not.
  CHECK(withDays({{8, -480}, {9, -480}, {11, 660}}).runOfDays(11) == 3);
  CHECK(withDays({{8, -480}, {9, -480}, {11, 0}}).runOfDays(11) == 1);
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
  std::vector<GameCosts> games{{.themes = {{Theme::Parity, 500}}}};
  for (int i = 0; i < 10; ++i) {
    games.push_back({.phases = {i < 5 ? 2 : 9, 10 + i % 2, i < 5 ? 9 : 2},
                     .themes = {{Theme::Tempo, 3}, {Theme::BetterLine, 40}, {Theme::Wedge, i < 3 ? 20 : 0}}});
  }
  const Diagnosis diagnosis = Diagnosis::of(games);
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
