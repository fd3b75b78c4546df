#include "protocol/time_manager.hpp"

#include "support/support.hpp"

using namespace reversi;

TEST_CASE("a side that uses all it is given, and lags, never runs out of time") {
  constexpr int kLag = 5;
  for (const int empties : {32, 60, 252}) {
    for (TimeLeft clock : {TimeLeft{.now = {3000}}, TimeLeft{.now = {600'000}}, TimeLeft{{1000}, 2000},
                           TimeLeft{.now = {5000, 5}, .overtime = {5000, 5}}}) {
      for (int left = empties; left > 0; left -= 2) {
        const int taken = timeForMove(clock, left) + kLag;
        REQUIRE(taken < clock.now.milliseconds);
        clock = clock.afterMove(taken);
      }
    }
  }
}

TEST_CASE("most of the main time is spent before the solver takes over") {
  TimeLeft clock{.now = {60'000}};
  for (int empties = 60; empties > 16; empties -= 2) clock = clock.afterMove(timeForMove(clock, empties));
  CHECK(clock.now.milliseconds < 10'000);
}

TEST_CASE("an increment and overtime add to a move's time") {
  const int plain = timeForMove({.now = {60'000}}, 40);
  CHECK(timeForMove({.now = {60'000}, .increment = 1000}, 40) == plain + 1000);
  CHECK(timeForMove({.now = {60'000}, .overtime = {10'000, 2}}, 40) > plain + 4900);
  CHECK(timeForMove({}, 40) == 1);
}

TEST_CASE("overtime begins when the main time is out, and afresh when its moves are made") {
  TimeLeft clock{.now = {1000}, .overtime = {5000, 2}};
  clock = clock.afterMove(400);
  CHECK(clock.now == Period{600});
  clock = clock.afterMove(1600);
  CHECK(clock.now == Period{4000, 1});
  CHECK(clock.afterMove(3000).now == Period{5000, 2});
}
