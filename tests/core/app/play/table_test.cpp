#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

void showValues(FakeTab& tab, bool shown) {
  tab->context.changeSettings([shown](Settings& settings) { settings.showMoveValues = shown; });
}

TEST_CASE("the result names the level that it counts against") {
  FakeBrowser browser;
  FakeTab tab(browser);
  const std::string nearlyWon(kWipeOut.substr(0, 16));

  SUBCASE("after a change of level, that is the weakest that moved") {
    playGame(tab, nearlyWon, {.level{1}});
    tab->play.setLevel(Color::White, Level::max());
    SUBCASE("in a win") {
      place(tab, "c5");
      const ResultView result = tab->play.view().result.value();
      CHECK(result.headline == "You beat Beginner");
      CHECK(result.opponent == Level{1});
      CHECK(result.detail.ends_with("It counts against Beginner, the weakest level that moved."));
      CHECK(nextIn(tab) == "[Next: Novice]");
    }
    SUBCASE("in a loss") {
      tab->play.resign(Color::Black);
      CHECK(tab->play.view().result.value().headline == "Beginner wins");
      CHECK(tab->play.view().status.title == "Beginner wins");
    }
  }
  SUBCASE("a result that came by link is not the player's") {
    tab.navigate("#black=human&white=max&resigned=white");
    tab.reload();
    const ResultView result = tab->play.view().result.value();
    CHECK(result.headline == "Black wins");
    CHECK_FALSE(result.won);
    CHECK_FALSE(tab->play.game().creditedLevel());
  }
  SUBCASE("a game that was taken up part-way beats no level") {
    tab.navigate("#black=human&white=max&moves=" + nearlyWon);
    place(tab, "c5");
    const ResultView result = tab->play.view().result.value();
    CHECK(result.headline == "You win");
    CHECK(result.detail.ends_with("It does not count: it was not played here from the usual start."));
  }
}

TEST_CASE("only help that was had is counted") {
  FakeBrowser browser;
  FakeTab tab(browser);
  const auto hints = [&tab] { return tab->play.game().help.hints; };

  SUBCASE("the values of the four first moves are none") {
    showValues(tab, true);
    answerSearches(tab);
    tab.reload();
    answerSearches(tab);
    REQUIRE_FALSE(tab->play.view().board.marks.empty());
    showValues(tab, false);
    place(tab, "f5");
    CHECK(hints() == 0);
  }
  SUBCASE("nor is an answer that never came") {
    playGame(tab, "f5d6");
    showValues(tab, true);
    showValues(tab, false);
    tab->play.hint();
    place(tab, "c3");
    CHECK(hints() == 0);
  }
  SUBCASE("a turn is counted once, however often it is shown") {
    playGame(tab, "f5d6");
    showValues(tab, true);
    for (int visit = 0; visit < 3; ++visit) {
      takeHint(tab);
      tab.reload();
      answerSearches(tab);
      tab->play.newGame({});
      openRow(tab, 0);
      answerSearches(tab);
    }
    CHECK(hints() == 1);
    place(tab, "c3");
    answerSearches(tab);
    tab.wait(1000);
    answerSearches(tab);
    CHECK(hints() == 2);
  }
  SUBCASE("a hint before the first move outlasts a reload") {
    takeHint(tab);
    tab.reload();
    CHECK(hints() == 1);
  }
}

TEST_CASE("a tab that wakes after its game was deleted does not bring it back") {
  FakeBrowser browser;
  FakeTab sleeper(browser);
  SUBCASE("by the computer's move") { sleeper->play.newGame({.level = Level::random()}); }
  SUBCASE("by pausing") { sleeper->play.newGame({.level = Level::random(), .clock = TimeControl{60}}); }
  SUBCASE("by a loss on time") { sleeper->play.newGame({.opponent = OpponentChoice::Person, .clock = TimeControl{1}}); }
  place(sleeper, "f5");
  sleeper.settle();

  // It hears nothing while it sleeps.
  std::erase(browser.tabs, &sleeper);
  FakeTab other(browser, "#games");
  REQUIRE(other.rows().size() == 1);
  other->games.remove(0);
  other.settle();
  browser.time += sleeper->play.game().timeControl == TimeControl{60} ? 100'000 : 1000;
  browser.tabs.push_back(&sleeper);

  sleeper.wait(100'000);
  CHECK(movesIn(sleeper) == "f5");
  CHECK(sleeper->play.open().isDeleted());
  CHECK(other.rows().empty());
  CHECK(sleeper.act("games.deletedElsewhere"));
  sleeper.settle();
  CHECK(other.rows().size() == 1);
}

TEST_CASE("the computer moves although the database cannot be read") {
  FakeBrowser browser{.readError = "UnknownError"};
  FakeTab tab(browser, "#white=random");
  place(tab, "f5");
  tab.wait(1000);
  CHECK(tab->play.open().shown().number == 2);
}

}  // namespace
}  // namespace reversi
