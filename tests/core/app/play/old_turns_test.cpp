#include <algorithm>

#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

/// The site built from commit 2aae868 stored this in Chromium. It has four games with clocks, each with a document
/// `turn.ID`: one deleted, one put away with New, one paused, and one on the board.
const std::string kOldTurnsFixture = "turn-clocks-v1.json";

int turnDocumentsIn(const FakeStore& store) {
  return static_cast<int>(std::ranges::count_if(store.keys(), [](const auto& key) { return key.contains(".turn."); }));
}

TEST_CASE("the second release's turn clocks move into their games, wherever that is interrupted") {
  for (int steps = 0; steps < 12; ++steps) {
    CAPTURE(steps);
    FakeBrowser browser;
    FakeTab tab(browser);
    layOut(kOldTurnsFixture, browser, tab.tabStore);
    tab.interrupt();
    CHECK(clocksIn(tab) == "10:00 9:46");
    for (int step = 0; step < steps; ++step) tab.step();
    tab.reload();
    CHECK(turnDocumentsIn(browser.store) == 0);
    CHECK(tab.notices().empty());
    const Rows clocks{"10:00 9:46", "30:00 29:53", "4:38 5:00"};
    REQUIRE(tab.rows().size() == clocks.size());
    for (const int row : {1, 2, 0}) {
      openRow(tab, row);
      CHECK(tab->play.view().paused);
      CHECK(clocksIn(tab) == clocks.at(row));
    }
  }
}

TEST_CASE("the second release's turn clocks stay until the database has taken them") {
  FakeBrowser browser;
  FakeTab tab(browser);
  layOut(kOldTurnsFixture, browser, tab.tabStore);
  SUBCASE("it is full") { browser.writeError = GameDatabase::kFull; }
  SUBCASE("it cannot be read") { browser.readError = "UnknownError"; }
  tab.reload();
  CHECK(turnDocumentsIn(browser.store) == 4);
  browser.readError = browser.writeError = "";
  tab.reload();
  openRow(tab, 2);
  CHECK(clocksIn(tab) == "4:38 5:00");
}

}  // namespace
}  // namespace reversi
