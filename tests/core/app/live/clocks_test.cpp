#include <algorithm>

#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

std::string clocksIn(FakeTab& tab) {
  const PlayView view = tab->play.view();
  return view.players.black.clock + ' ' + view.players.white.clock;
}

TEST_CASE("clocks on one device") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab->play.newGame({.opponent = OpponentChoice::Person, .clock = TimeControl{60, 2}});
  tab.wait(5000);
  CHECK(clocksIn(tab) == "1:00 1:00");
  place(tab, "f5");
  tab.wait(10'000);
  CHECK(clocksIn(tab) == "1:02 0:50");

  SUBCASE("a move is charged, and gains the increment") {
    place(tab, "d6");
    CHECK(clocksIn(tab) == "1:02 0:52");
    CHECK(tab->play.game().moveTimes == std::vector{0, 10'000});
    tab->play.review();
    CHECK(tab->review.session().view().players.white.caption == "took 10 s");
  }
  SUBCASE("a pause stops the clock and the moves, in other tabs and after a reload too") {
    FakeTab other(browser);
    tab->play.togglePause();
    other.wait(100'000);
    tab.reload();
    place(tab, "d6");
    CHECK(movesIn(tab) == "f5");
    tab->play.togglePause();
    tab.wait(1000);
    CHECK(clocksIn(tab) == "1:02 0:49");
  }
  SUBCASE("a reload neither gains nor loses, and a calendar that is set has no say") {
    browser.dateError = 3'600'000;
    tab.wait(1000);
    browser.time += 4000;
    tab.reload();
    CHECK(clocksIn(tab) == "1:02 0:45");
  }
  SUBCASE("a game that was put away comes back paused") {
    browser.time += 3'600'000;
    tab.reload();
    CHECK(tab->play.view().paused);
    CHECK(clocksIn(tab) == "1:02 0:50");
  }
  SUBCASE("one warning comes before the loss") {
    tab.wait(49'000);
    CHECK(tab->play.view().status.title == "White to move: time is short");
    CHECK(std::ranges::count(tab.sounds, Sound::LowTime) == 1);
    tab.wait(1000);
    CHECK(tab->play.game().ending == Ending{Ending::Reason::Time, Color::Black});
    tab->play.rematch();
    CHECK(clocksIn(tab) == "1:00 1:00");
  }
}

TEST_CASE("the computer keeps to its clock, and its pause is not charged") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab->context.changeSettings([](Settings& settings) { settings.maxSeconds = 60; });
  tab->play.newGame({.level = Level::max(), .clock = TimeControl{60}});
  place(tab, "f5");
  const Request request = tab.takeSearches().at(0);
  CHECK(request.limits.milliseconds.value() < 6000);
  Reply reply{.id = request.id, .done = true, .lines = {{{squareAt("d6")}, {}}}};
  reply.milliseconds = 30;
  tab.reply(reply);
  tab.wait(1000);
  CHECK(tab->play.game().moveTimes == std::vector{0, 30});
}

}  // namespace
}  // namespace reversi
