#include "core/app/live/friends.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

void resignAgainst(FakeTab& tab, Level level) {
  tab->play.newGame({.level = level});
  place(tab, "f5");
  tab->play.resign(Color::Black);
}

void deleteAllGames(FakeTab& tab) {
  tab.rows();
  tab->games.removeFound();
  tab.settle();
}

TEST_CASE("with localStorage full, a seat, a result, a day and a setting are kept, and nothing needs saying") {
  Friends friends;
  FakeTab& ann = *friends.ann;
  friends.browsers[0].store.full = true;
  friends.join(friends.invitation);
  friends.play(ann, "f5");
  FakeTab second(friends.browsers[0]);
  playGame(second, kWipeOut, {.level{4}});
  second->train.store().recordDailyTurns(7, {coach::Found::AtOnce}, true);
  second->context.changeSettings([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
  friends.settle();
  CHECK(second.notices().empty());

  ann.reload();
  friends.play(*friends.bo, "d6");
  friends.play(ann, "c3");
  CHECK(movesIn(*friends.bo) == "f5d6c3");
  CHECK(ann->context.results.standings().isBeaten(Level{4}));
  CHECK(ann->context.settings().theme == ThemeChoice::Dark);
  ann.navigate("#train");
  CHECK(ann->train.store().days().on(7) != nullptr);
}

TEST_CASE("when neither store takes a change, the player is told") {
  FakeBrowser browser;
  FakeTab tab(browser);
  browser.store.full = true;
  browser.readError = browser.writeError = "UnknownError";
  tab->train.store().markSolved("a");
  tab.settle();
  CHECK(tab.notices().starts_with("Your latest progress or setting was not saved."));
  browser.readError = browser.writeError = "";
  tab.wait(60'000);
  CHECK(browser.profile.valueOf("solved/a") == true);
}

TEST_CASE("localStorage does not grow with use, and a start with many results needs no archive") {
  FakeBrowser browser;
  FakeTab tab(browser);
  const auto sizeAfterGames = [&] {
    for (int game = 0; game < 70; ++game) {
      resignAgainst(tab, Level{3});
      tab->train.store().markSolved(std::to_string(browser.time++));
      tab.settle();
    }
    std::size_t size = 0;
    for (const auto& [key, text] : browser.store.values) size += key.size() + text.size();
    return size;
  };
  const std::size_t before = sizeAfterGames();
  CHECK(sizeAfterGames() < before + 100);
  tab.reload();
  CHECK(tab->context.results.standings().record().at(0).lost == 140);
  CHECK_FALSE(tab.hasArchive());
}

TEST_CASE("five tabs that finish at once make five results") {
  FakeBrowser browser;
  std::deque<FakeTab> tabs;
  while (tabs.size() < 5) tabs.emplace_back(browser);
  for (FakeTab& tab : tabs) resignAgainst(tab, Level{3});
  for (int round = 0; round < 200; ++round) {
    for (FakeTab& tab : tabs) tab.step();
  }
  for (FakeTab& tab : tabs)
    CHECK(tab->context.results.standings().record() == std::vector<Tally>{{GameKind{8}, {3}, 0, 0, 5}});
}

TEST_CASE("a loss costs at most a fifth of the rating, and a result outlasts its game") {
  FakeBrowser browser;
  FakeTab tab(browser);
  resignAgainst(tab, Level::random());
  CHECK(tab->play.view().result.value().rating == "Rating 400 (−100)");
  deleteAllGames(tab);
  CHECK(tab->context.results.standings().record().at(0).lost == 1);
}

TEST_CASE("deleting a live game deletes its secrets, and undoing that brings the seat back") {
  Friends friends;
  friends.join(friends.invitation);
  FakeTab& bo = *friends.bo;
  const std::string secret = friends.invitation.substr(friends.invitation.size() - 32);
  const std::string address = bo.fragment();
  const std::string earlier = bo.backup();
  REQUIRE(earlier.contains(secret));
  deleteAllGames(bo);
  for (const auto& [id, row] : friends.browsers[1].profile.all()) CHECK_FALSE(row.write().contains(secret));
  const std::string later = bo.backup();
  CHECK_FALSE((later.contains(secret) || later.contains("Ann")));

  SUBCASE("by Undo") { REQUIRE(bo.act("games.deleted")); }
  SUBCASE("by Bring back, after a restore that leaves it out") {
    bo.paste(earlier);
    CHECK_FALSE(bo.backup().contains(secret));
    REQUIRE(bo.act("import.leftDeleted"));
  }
  friends.settle();
  bo.reload();
  bo.navigate(address);
  friends.play(*friends.ann, "f5");
  friends.play(bo, "d6");
  CHECK(movesIn(*friends.ann) == "f5d6");
}

TEST_CASE("a live game that another tab deletes can be kept on the board, with its seat") {
  Friends friends;
  friends.join(friends.invitation);
  FakeTab other(friends.browsers[0], "#games");
  deleteAllGames(other);
  friends.settle();
  REQUIRE(friends.ann->act("games.deletedElsewhere"));
  friends.settle();
  friends.ann->reload();
  friends.play(*friends.ann, "f5");
  CHECK(movesIn(*friends.bo) == "f5");
}

TEST_CASE("a tab that slept through the player's move in another does not give up on time") {
  Friends friends({.clock = TimeControl{60, 0}});
  friends.join(friends.invitation);
  FakeTab& ann = *friends.ann;
  friends.play(ann, "f5");
  friends.play(*friends.bo, "d6");
  FakeTab awake(friends.browsers[0]);
  friends.settle();
  place(awake, "c3");
  awake.settle();
  friends.browsers[0].time += 61'000;
  ann.settle();
  CHECK(movesIn(ann) == "f5d6c3");
  CHECK(ann->play.game().winner() != Color::White);
}

TEST_CASE("a restore that runs out of room names what it could not store, and can be repeated") {
  FakeBrowser home;
  FakeTab tab(home);
  resignAgainst(tab, Level{3});
  for (int number = 0; number < 600; ++number) tab->train.store().markSolved(std::to_string(number));
  const std::string backup = tab.backup();

  FakeBrowser away{.loads = 100};
  FakeTab restoring(away);
  restoring.offer({{"backup.jsonl", backup}});
  while (away.profile.all().empty()) REQUIRE(restoring.step());
  away.writeError = GameDatabase::kFull;
  restoring.settle();
  int ticksStored = 0;
  for (const auto& [id, row] : away.profile.all()) ticksStored += row.collection == "solved" ? 1 : 0;
  CHECK(restoring->games.importBox.report().value().describe(english()) ==
        "The backup has not been restored in full. Not stored: games (1), finished lessons and puzzles (" +
            std::to_string(600 - ticksStored) +
            "). It stopped part-way. Import the same files again to finish. "
            "The browser’s storage is full. Delete some games, or free some space on this device.");

  away.writeError = "";
  CHECK(restoring.paste(backup) == "The backup has been restored. 1 game added.");
  CHECK((away.profile.all() == home.profile.all()));
}

TEST_CASE("a backup restores whatever the order of its fields") {
  FakeBrowser browser;
  FakeTab tab(browser);
  CHECK(tab.paste(R"({"version":3,"format":"reversi-backup"}
{ "value": true, "revision": 0, "key": "a", "collection": "solved" }
{"games":[["f5",2,{}]],"id":"one","keptAt":1,"place":0,"start":8,"version":3}
{"rows":1,"games":1})") == "The backup has been restored. 1 game added.");
  CHECK(browser.profile.valueOf("solved/a") == true);
}

TEST_CASE("a backup that has lost or spoilt a row does not claim to be restored") {
  FakeBrowser home;
  FakeTab tab(home);
  tab->train.store().markSolved("a");
  const std::string backup = tab.backup();
  const std::size_t row = backup.find(R"({"collection")");
  CHECK(
      tab.paste(std::string(backup).erase(row, backup.find('\n', row) - row)).contains("missing from the backup: 1."));
  const std::string report = tab.paste(std::string(backup).replace(backup.find("revision"), 1, "?"));
  CHECK(report.starts_with("The backup has not been restored in full."));
  CHECK(report.contains("This line of the backup is damaged"));
}

TEST_CASE("a document of a newer version is left whole, a damaged one is kept, and both are backed up") {
  for (const char* name : {"ladder", "training", "settings", "room.x", "game.x", "aside.1.results"}) {
    for (const std::string text : {R"({"version":2,"mark":1})", "{mark"}) {
      CAPTURE(std::string(name));
      const bool isNewer = text.contains("version");
      const std::string key = std::string("reversi.") + name;
      FakeBrowser browser;
      browser.store.values[key] = text;
      FakeTab tab(browser);
      CHECK(tab.notices().contains("damaged") == (!isNewer && !key.contains("aside")));
      tab.reload();
      CHECK(tab.notices().empty());
      CHECK(browser.store.values.contains(key) == (isNewer && !key.contains("aside")));

      FakeBrowser away{.loads = 100};
      FakeTab other(away);
      other.paste(tab.backup());
      CHECK(other.backup().contains(Json(text).dump()));
    }
  }
}

TEST_CASE("a setting changed with the clock set back outranks the one before, here and in a restore") {
  FakeBrowser browser{.dateError = 365 * 86'400'000LL};
  FakeTab tab(browser);
  tab->context.changeSettings([](Settings& settings) { settings.playerName = "Before"; });
  const std::string backup = tab.backup();
  browser.dateError = 0;
  tab.reload();
  tab->context.changeSettings([](Settings& settings) { settings.playerName = "After"; });
  tab.paste(backup);
  CHECK(tab->context.settings().playerName == "After");
}

}  // namespace
}  // namespace reversi
