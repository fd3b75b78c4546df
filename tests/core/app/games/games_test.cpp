#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

const Setup kTwoOnEight{.opponent = OpponentChoice::Person};

struct OneDevice {
  FakeBrowser browser;
  FakeTab tab{browser};

  /// The lines of the row's game, as a new tab finds them.
  std::string storedLines(int row = 0) {
    FakeTab visit(browser);
    openRow(visit, row);
    return linesOf((visit->context.tab() == Tab::Play ? visit->play.game() : visit->review.session().game()).tree);
  }
  void removeRow(FakeTab& in, int row) {
    REQUIRE(std::ssize(in.rows()) > row);
    in->games.remove(row);
    in.settle();
  }
};

TEST_CASE_FIXTURE(OneDevice, "a game is stored from its first move, and Games resumes any unfinished one") {
  CHECK(tab.databaseWrites == 0);
  playGame(tab, "f5d6");
  playGame(tab, "c2", {.size = 6, .opponent = OpponentChoice::Person});
  tab->play.newGame({});
  CHECK(tab.rows() ==
        Rows{"Black against White, 4–1. In play. 2026-01-01, 6×6", "You against Club, 3–3. In play. 2026-01-01, 8×8"});
  openRow(tab, 1);
  CHECK(tab->context.tab() == Tab::Play);
  CHECK(movesIn(tab) == "f5d6");
  CHECK(tab->play.game().creditedLevel() == Level{5});
}

TEST_CASE_FIXTURE(OneDevice, "playing on from an earlier move of a finished game makes a new game") {
  playGame(tab, kWipeOut);
  tab->play.jumpTo(tab->play.view().moves.at(1).node);
  place(tab, "c3");
  CHECK(tab.rows() ==
        Rows{"You against Club, 5–2. In play. 2026-01-01, 8×8", "You against Club, 13–0. Black won. 2026-01-01, 8×8"});
  CHECK_FALSE(tab->play.game().creditedLevel());
}

TEST_CASE_FIXTURE(OneDevice, "moves that were taken back stay as a variation") {
  playGame(tab, "f5d6c3", kTwoOnEight);
  tab->play.undo();
  tab->play.undo();
  place(tab, "f6");
  CHECK(tab.rows().size() == 1);
  CHECK(storedLines() == "f5f6 f5d6c3");
}

TEST_CASE_FIXTURE(OneDevice, "backups that cross leave both devices with the finished game, whatever the clocks say") {
  FakeBrowser other{.dateError = 1'000'000'000, .loads = 100};
  FakeTab away(other);
  playGame(tab, kWipeOut.substr(0, 16));
  away.paste(tab.backup());
  openRow(away, 0);
  browser.dateError = -1'000'000'000;
  place(tab, "c5");
  const std::string stale = away.backup();
  CHECK(away.paste(tab.backup()) == "The backup has been restored. 1 game was brought up to date.");
  CHECK(tab.paste(stale) == "The backup has been restored. 1 game was already here.");
  CHECK(tab.rows() == Rows{"You against Club, 13–0. Black won. 2026-01-01, 8×8"});
  CHECK(away.rows() == tab.rows());
  CHECK(away->play.view().finished);
}

TEST_CASE_FIXTURE(OneDevice, "a restore keeps the details edited on both devices, and says what it changed") {
  FakeBrowser other{.loads = 100};
  FakeTab away(other);
  for (FakeTab* device : {&tab, &away}) device->paste("f5d6");
  tab->review.session().saveNotes({.event = "Cup"});
  away->review.session().saveNotes({.tags = "club"});
  const std::string backup = away.backup();
  CHECK(tab.paste(backup) == "The backup has been restored. 1 game was brought up to date.");
  CHECK(tab.paste(backup) == "The backup has been restored. 1 game was already here.");
  CHECK(tab.rows() == Rows{"Black against White, 3–3. Unfinished. 8×8, Cup #club"});

  removeRow(tab, 0);
  tab.paste(backup);
  CHECK_FALSE(tab.backup().contains("#club"));
}

TEST_CASE_FIXTURE(OneDevice, "a stranger's link stands beside the game in play, once, and is not the player's result") {
  playGame(tab, "c2b4", {.size = 6, .opponent = OpponentChoice::Person});
  tab.wait(1000);
  for (int times = 0; times < 2; ++times) tab.navigate("#size=6&black=human&white=2&moves=" + std::string(kPerfectSix));
  CHECK(tab.rows() ==
        Rows{"Black against Novice, 16–20. White won. 6×6", "Black against White, 3–3. In play. 2026-01-01, 6×6"});
  CHECK(tab->context.results.standings().record().empty());
}

TEST_CASE_FIXTURE(OneDevice, "an exchange of links is one game, which an old link never rewinds") {
  bool withIds = true;
  SUBCASE("with ids") {}
  SUBCASE("as the first release wrote them") { withIds = false; }
  FakeBrowser other{.loads = 100};
  FakeTab friendTab(other);
  std::vector<std::string> links;
  const auto send = [&](FakeTab& from, FakeTab& to) {
    from->play.share();
    links.push_back(withIds ? from.clipboard.substr(from.clipboard.find('#'))
                            : kTwoPlayers + "&moves=" + movesIn(from));
    to.navigate(links.back());
  };
  playGame(tab, "f5", kTwoOnEight);
  send(tab, friendTab);
  place(friendTab, "d6");
  send(friendTab, tab);
  place(tab, "c3");
  playGame(friendTab, "c2", {.size = 6});
  send(tab, friendTab);
  friendTab.navigate(links.back());
  friendTab.navigate(links.front());
  CHECK(movesIn(friendTab) == "f5d6c3");
  CHECK(friendTab.notices().contains("This game has gone on since that link."));
  CHECK(friendTab.rows().size() == 2);
  CHECK(tab.rows().size() == 1);
}

TEST_CASE_FIXTURE(OneDevice, "the record counts what was played here, against the weakest level met, and notes help") {
  playGame(tab, kWipeOut);
  playGame(tab, kPerfectSix, {.size = 6, .level{5}});
  playGame(tab, kWipeOut, {.side = SideChoice::White, .level{4}});
  playGame(tab, kWipeOut, kTwoOnEight);
  tab.paste(std::string(kWipeOut));
  tab.navigate("#black=human&white=max&moves=" + std::string(kWipeOut.substr(0, 16)));
  place(tab, "c5");
  tab.wait(1000);
  playGame(tab, kWipeOut.substr(0, 16), {.level{4}});
  tab->play.setLevel(Color::White, Level::max());
  takeHint(tab);
  place(tab, "c5");
  CHECK(tab.rows().at(0) == "You against Max, 13–0. Black won. 2026-01-01, 8×8, 1 hint, counts against Keen");
  CHECK(tab->context.results.standings().record() ==
        std::vector<Tally>{{GameKind{6}, {5}, 0, 0, 1}, {GameKind{8}, {4}, 1, 0, 1, 1}, {GameKind{8}, {5}, 1}});
}

TEST_CASE_FIXTURE(OneDevice, "analysis outlasts a restart") {
  SUBCASE("on the empty Review tab") {
    tab->context.showTab(Tab::Review);
    analyse(tab, "f5d6");
    tab.reload();
    CHECK(tab->context.tab() == Tab::Review);
    CHECK(tab->review.session().view().board.position == positionAfter("f5d6"));
  }
  SUBCASE("beyond the latest move of a game in play") {
    playGame(tab, "f5", kTwoOnEight);
    tab->context.showTab(Tab::Review);
    analyse(tab, "f5d6");
    tab.reload();
    CHECK(tab->review.session().view().inVariation);
    CHECK(movesIn(tab) == "f5");
  }
  SUBCASE("beyond the end of an unfinished imported game") {
    tab.paste("f5");
    analyse(tab, "f5d6");
    CHECK(tab.rows() == Rows{"Black against White, 4–1. Unfinished. 8×8"});
  }
  CHECK(storedLines() == "f5d6");
}

TEST_CASE_FIXTURE(OneDevice, "a position that was set up is kept") {
  tab->context.showTab(Tab::Review);
  tab->review.session().startEditing();
  tab->review.session().place(squareAt("b1"));
  tab->review.finishEditing();
  tab.settle();
  CHECK(FakeTab(browser).rows() == Rows{"Black against White, 3–2. Unfinished. 2026-01-01, 8×8"});
}

TEST_CASE_FIXTURE(OneDevice, "promoting a variation of an imported game leaves its record") {
  tab.paste(std::string(kWipeOut));
  tab.wait(10);
  analyse(tab, "e6f6");
  tab->review.promoteVariation();
  CHECK(tab.rows() ==
        Rows{"Black against White, 3–3. Unfinished. 2026-01-01, 8×8", "Black against White, 13–0. Black won. 8×8"});
}

TEST_CASE_FIXTURE(OneDevice, "a variation deleted while the computer thinks stays deleted") {
  tab.navigate("#white=random");
  place(tab, "f5");
  tab->context.showTab(Tab::Review);
  analyse(tab, "d3");
  tab.wait(1000);
  tab->review.session().deleteMoves();
  tab.settle();
  CHECK(storedLines() == movesIn(tab));
  CHECK(movesIn(tab).size() == 4);
}

TEST_CASE_FIXTURE(OneDevice, "a deleted game does not come back by itself") {
  tab.navigate("#white=random");
  place(tab, "f5");
  tab->review.reviewPlayedGame();
  const std::string before = tab.backup();
  FakeTab second(browser, "#review");
  removeRow(tab, 0);
  second.settle();
  tab->context.showTab(Tab::Review);
  for (FakeTab* each : {&tab, &second}) each->wait(5000);
  CHECK(second.notices() == "This game has been deleted in another tab.");
  second.reload();
  CHECK(tab.paste(before) == "The backup has been restored. 1 game that you deleted was left out.");
  CHECK(tab.rows().empty());
  CHECK(tab.act("import.leftDeleted"));
  CHECK(tab.rows().size() == 1);
}

TEST_CASE_FIXTURE(OneDevice, "a game deleted in one tab and annotated in another has both after Undo") {
  tab.paste("f5d6");
  analyse(tab, "f5f4");
  FakeTab second(browser);
  tab.settle();
  removeRow(second, 0);
  analyse(tab, "f5f6");
  tab.settle();
  CHECK(second.rows().empty());
  CHECK(second.act("games.deleted"));
  second.settle();
  CHECK(storedLines() == "f5d6 f5f4 f5f6");
}

TEST_CASE_FIXTURE(OneDevice, "two tabs that write one game at once both keep their work") {
  tab.paste("f5d6");
  FakeTab second(browser, tab.fragment());
  analyse(tab, "f5f4");
  analyse(second, "f5f6");
  while (tab.step() + second.step() > 0) {
  }
  CHECK(second.databaseWrites == 2);
  CHECK(storedLines() == "f5d6 f5f4 f5f6");
}

TEST_CASE_FIXTURE(OneDevice, "a move outlasts a database that fails, and a reload before it was written") {
  playGame(tab, "f5", kTwoOnEight);
  browser.writeError = GameDatabase::kFull;
  place(tab, "d6");
  tab.settle();
  CHECK(tab.notices().contains("storage is full"));
  CHECK(tab.backup().contains("f5d6"));
  place(tab, "c3");
  tab.interrupt();
  browser.writeError.clear();
  CHECK(tab.rows() == Rows{"Black against White, 5–2. In play. 2026-01-01, 8×8"});
  CHECK(browser.database.begin()->second.text.contains("f5d6c3"));
}

TEST_CASE_FIXTURE(OneDevice, "a backup that cannot be whole says so") {
  playGame(tab, "f5", kTwoOnEight);
  browser.readError = "UnknownError";
  CHECK(tab.backup().empty());
  CHECK(tab.notices().starts_with("No backup was made."));
  playGame(tab, "d3", kTwoOnEight);
  CHECK(tab.backup().contains("d3"));
  CHECK(tab.downloads.begin()->first == "reversi-backup-2026-01-01-partial.jsonl");
  browser.readError.clear();
  tab.wait(5000);
  CHECK(browser.database.size() == 2);
}

TEST_CASE_FIXTURE(OneDevice, "the list tells of cleared storage") {
  tab.paste("f5d6\nf5f6");
  CHECK(tab.rows().size() == 2);
  browser.database.clear();
  tab->games.storageWasCleared();
  CHECK(tab.rows().empty());
  CHECK(tab.notices().contains("cleared"));
}

TEST_CASE_FIXTURE(OneDevice, "a game from a newer version is listed and backed up, but never overwritten") {
  playGame(tab, "f5", kTwoOnEight);
  const std::string older = tab.backup();
  GameDatabase::Entry& entry = browser.database.begin()->second;
  const std::string newer = entry.text = R"({"version":99,"moves":"unknown"})";
  entry.summary = "[99]";
  place(tab, "d6");
  tab.settle();
  CHECK(tab.notices().contains("newer version"));
  tab.paste(older);
  CHECK(entry.text == newer);
  CHECK(tab.rows() == Rows{"A game that this version cannot read"});
  CHECK(tab.backup().contains(newer));
}

TEST_CASE_FIXTURE(OneDevice, "search takes words in any order, case, width or accent") {
  playGame(tab, kPerfectSix, {.size = 6, .level{4}});
  tab.wait(10);
  tab.paste("(;GM[2]PB[Zoë Müller]PW[高橋]DT[2024-05-06]EV[Paris];B[f5]) (;GM[2]PB[Ann]PW[Bob];B[f5])");
  REQUIRE(tab.rows().size() == 3);
  CHECK(tab.rows()[0] == "Zoë Müller against 高橋, 4–1. Unfinished. 2024-05-06, 8×8, Paris");
  const std::map<std::string, int> expected{{"", 3},        {"  MULLER  zoe ", 1}, {"ＰＡＲＩＳ", 1}, {"高", 1},
                                            {"6×6", 1},     {"8x8 unfinished", 2}, {"you", 1},        {"16–20", 1},
                                            {"2024-05", 1}, {"ann paris", 0}};
  for (const auto& search : expected) {
    tab->games.list.search(search.first);
    tab.settle();
    CHECK_MESSAGE(tab->games.list.count() == search.second, search.first);
  }
}

TEST_CASE_FIXTURE(OneDevice, "deletions in a row are undone together, each to its place") {
  tab.paste("f5d6\nf5f6e6\nf5f4e3f6");
  const Rows all = tab.rows();
  removeRow(tab, 0);
  removeRow(tab, 1);
  CHECK(tab.rows() == Rows{all[1]});
  CHECK(tab.notices() == "2 games deleted.");
  tab.act("games.deleted");
  CHECK(tab.rows() == all);
}

TEST_CASE_FIXTURE(OneDevice, "Back and reload follow the tab and the game") {
  CHECK(tab.fragment().empty());
  playGame(tab, "f5", kTwoOnEight);
  CHECK(tab.fragment() == "#play/" + tab->play.game().id);
  playGame(tab, "d3", kTwoOnEight);
  tab.rows();
  tab.reload();
  CHECK(tab->context.tab() == Tab::Games);
  tab.back();
  CHECK(tab->context.tab() == Tab::Play);
  CHECK(movesIn(tab) == "d3");
  tab.back();
  CHECK(movesIn(tab) == "f5");
  tab.navigate("#review/elsewhere");
  CHECK(tab.notices().starts_with("This address names a game that is not on this device."));
}

}  // namespace
}  // namespace reversi
