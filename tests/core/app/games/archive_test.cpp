#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

struct WithArchive {
  FakeBrowser browser;
  FakeTab tab{browser};
  GameList& list = tab->games.list;

  static std::string numberedGames(int count) {
    std::string text;
    for (int game = 0; game < count; ++game) text += "(;GM[2]PB[P" + std::to_string(game) + "];B[f5])\n";
    return text;
  }
};

TEST_CASE_FIXTURE(WithArchive, "the page holds only the rows near those in sight, and the one with the focus") {
  tab.paste(numberedGames(300));
  CHECK(list.count() == 300);
  CHECK_FALSE(list.has(150));
  list.showRows(200, 210, 3);
  tab.settle();
  REQUIRE((list.has(3) && list.has(205)));
  CHECK(list[205].names.black == "P205");
  CHECK_FALSE(list.has(4));
  CHECK_FALSE(list.has(299));

  list.search("p2");
  tab->games.removeFound();
  list.search("");
  tab.settle();
  CHECK(tab.notices() == "111 games deleted.");
  CHECK(list.count() == 189);
}

TEST_CASE_FIXTURE(WithArchive, "two deletions in quick succession share one Undo") {
  tab.paste(numberedGames(3));
  tab->games.remove(0);
  while (list.count() == 3) REQUIRE(tab.step());
  tab->games.remove(0);
  tab.settle();
  CHECK(tab.notices() == "2 games deleted.");
}

TEST_CASE_FIXTURE(WithArchive, "an archive that cannot be fetched says so, and the list comes when it can be") {
  playGame(tab, "f5");
  tab.archiveIsOutOfReach = true;
  CHECK(tab.paste("f5d6").starts_with("Nothing was imported. The part of Reversi that handles your games could not"));
  tab->games.importBox.close();
  CHECK(tab.backup().empty());
  CHECK(tab.notices().starts_with("No backup was made."));
  CHECK_FALSE(list.isLoaded());
  CHECK(tab->games.view().status.detail.contains("could not be downloaded"));

  tab.archiveIsOutOfReach = false;
  tab.wait(6000);
  CHECK(list.count() == 1);
  CHECK_FALSE(list.trouble());
}

TEST_CASE_FIXTURE(WithArchive, "an import whose worker is lost does not claim that nothing came in") {
  tab.offer({{"a.sgf", numberedGames(450)}});
  while (browser.database.empty()) REQUIRE(tab.step());
  tab.loseArchive();
  CHECK(tab->games.importBox.report().value().describe(english()).starts_with("It stopped part-way."));
  tab.import({{"a.sgf", numberedGames(450)}});
  tab.wait(6000);
  CHECK(list.count() == 450);
}

TEST_CASE_FIXTURE(WithArchive, "while the database is out of reach, the page and the archive share their games") {
  browser.readError = "SecurityError";
  playGame(tab, "d3");
  tab.paste(numberedGames(2));
  REQUIRE(tab.rows().size() == 3);
  tab.loseArchive();
  tab.wait(6000);
  CHECK(tab.backup().contains("P1"));
  browser.readError.clear();
  tab.wait(70'000);
  CHECK(browser.database.size() == 3);
}

}  // namespace
}  // namespace reversi
