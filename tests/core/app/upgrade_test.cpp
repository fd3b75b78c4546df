#include <algorithm>

#include "core/app/play_helpers.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

const Rows kFirstReleaseRows{"You against Novice, 5–5. In play. 2026-12-25, 8×8",
                             "You against Random, 4–6. In play. 2026-12-25, 6×6",
                             "Black against White, 4–4. Unfinished. 6×6",
                             "Bo Sample against Cy Sample, 6–3. Unfinished. 8×8",
                             "山田 花子 against Ada Example, 13–0. Black won. 2024-05-06, 8×8, Example Cup",
                             "Black against White, 5–2. In play. 2026-12-25, 6×6",
                             "You against Casual, 5–9. In play. 2026-12-25, 8×8",
                             "Novice against You, 6–3. Black won. 2026-12-25, 8×8",
                             "You against Beginner, 9–27. White won. 2026-12-25, 6×6"};

void checkEverythingIsThere(FakeTab& tab) {
  CHECK(tab.rows() == kFirstReleaseRows);
  CHECK(tab->context.results.standings().record() ==
        std::vector<Tally>{{GameKind{6}, {1}, 0, 0, 1}, {GameKind{8}, {2}, 0, 0, 1}});
  CHECK(tab->context.settings().theme == ThemeChoice::Dark);
  tab->context.showTab(Tab::Train);
  tab.settle();
  CHECK(tab->train.store().isSolved("6-06bcf671"));
  CHECK(tab->train.store().isFinished("outflanking"));
  CHECK(tab->train.store().summary().value().mistakeCount == 3);
  openRow(tab, 4);
  const ReviewSession& session = tab->review.session();
  CHECK(linesOf(session.game().tree) == std::string(kWipeOut) + " e6f4e3d6c5 e6f4e3d6g4 e6f6f5");
  CHECK(session.game().tree[session.game().nodeAt(1)].comment == "The usual start.");
  CHECK(session.view().report->moves.at(3).analysis.has_value());
  openRow(tab, 8);
  CHECK(tab->review.session().view().state == ReviewState::Finished);
}

TEST_CASE("a profile of the first release opens whole, wherever its first visit is interrupted") {
  for (int steps = 0; steps < 60; steps += 3) {
    FakeBrowser browser;
    FakeTab tab(browser);
    layOut("release-1/storage.json", browser, tab.tabStore);
    tab.interrupt();
    for (int step = 0; step < steps; ++step) tab.step();
    tab.reload();
    CHECK(tab.notices().empty());
    CHECK(movesIn(tab) == "d3c3b3e3");
    CHECK(tab->play.view().canRedo);
    checkEverythingIsThere(tab);
  }
}

TEST_CASE("a win of the first release is on the ladder") {
  FakeBrowser browser;
  browser.store.values["reversi.settings"] = R"({"version":1})";
  const std::string backup = bytesAt(sourcePath("tests/fixtures/backup-v1.jsonl"));
  browser.database["played1"] = {"played1", std::string(split(backup, '\n').at(1)),
                                 R"([1,1767225600000,0,8,"2026-01-01","","human","3",true,13,0,1,1])"};
  FakeTab tab(browser);
  CHECK(tab->context.results.standings().isBeaten(Level{3}));
  CHECK(tab->context.results.standings().steps().size() == 1);
}

TEST_CASE("a backup of the first release restores whole, and so does the next backup") {
  std::string backup = bytesAt(sourcePath("tests/fixtures/release-1/backup.jsonl"));
  for (int round = 0; round < 2; ++round) {
    FakeBrowser browser;
    FakeTab tab(browser);
    CHECK(tab.import({{"backup.jsonl", backup}}) == "The backup has been restored. 9 games added.");
    checkEverythingIsThere(tab);
    backup = tab.backup();
  }
}

TEST_CASE("what a tab of the first release goes on writing is merged in") {
  FakeBrowser browser;
  FakeTab tab(browser);
  layOut("release-1/storage.json", browser, tab.tabStore);
  GameDatabase::Entry old = browser.database.at("2yh6dxgm0jkmi");
  tab.reload();
  old.text.insert(old.text.rfind(')'), ";W[db]");
  browser.database[old.key] = old;
  CHECK(tab.rows().size() == 9);
  openRow(tab, 5);
  CHECK(movesIn(tab) == "c2b4c5d2");
}

void checkSecondReleaseIsThere(FakeTab& tab, int games) {
  CHECK(std::ssize(tab.rows()) == games);
  const Standings& standings = tab->context.results.standings();
  CHECK(standings.record() == std::vector<Tally>{{GameKind{6}, {2}, 0, 0, 1},
                                                 {GameKind{8}, Level::random(), 1, 0, 1},
                                                 {GameKind{8}, {3}, 0, 0, 1}});
  CHECK(standings.steps().size() == 3);
  const Settings& settings = tab->context.settings();
  CHECK((settings.theme == ThemeChoice::Dark && !settings.sound && settings.playerName == "Ann"));
  CHECK(settings.setup.clock == TimeControl{300, 0});

  tab.navigate("#train");
  TrainingStore& store = tab->train.store();
  CHECK((store.isFinished("outflanking") && store.isSolved("6-06bcf671") && store.isSolved("8-29702b3e")));
  CHECK(store.days().on(20'817) != nullptr);
  const TrainingSummary summary = store.summary().value();
  CHECK((summary.attemptCount == 1 && summary.mistakeCount == 3 && summary.rating.shown() < 1000));
  CHECK(summary.latestGames.at(0).phases == std::array{75, 32, 14});
  REQUIRE(store.repertoire->lines().size() == 1);
  CHECK(store.repertoire->lines()[0].name() == "black/8/f5d6c3");
  constexpr coach::Time kWhenMissed = 1'798'611'487;
  CHECK(store.repertoire->dueCount(kWhenMissed) == 0);

  tab.navigate("#play/2g2ecsvvjtxza-0");
  REQUIRE(tab->play.live().session() != nullptr);
  CHECK(tab->play.live().session()->match().role() == live::Role::Host);
}

TEST_CASE("a profile of the second release opens whole, wherever its first visit is interrupted or has no room") {
  for (int steps = 0; steps < 90; steps += 5) {
    CAPTURE(steps);
    FakeBrowser browser;
    FakeTab tab(browser);
    layOut("release-2/storage.json", browser, tab.tabStore);
    browser.store.full = steps % 3 == 1;
    browser.writeError = steps % 3 == 2 ? GameDatabase::kFull : "";
    tab.interrupt();
    for (int step = 0; step < steps; ++step) tab.step();
    browser.writeError = "";
    tab.reload();
    CHECK(tab.notices().empty());
    CHECK(movesIn(tab) == "f5f6e6");
    checkSecondReleaseIsThere(tab, 9);
    for (const auto& [key, text] : browser.store.values) {
      CHECK_MESSAGE((key.starts_with("reversi.bookmark.") || key == "reversi.settings" || key == "reversi.standings"),
                    key);
    }
  }
}

TEST_CASE("a backup of the second release restores whole, and so does the next backup") {
  std::string backup = bytesAt(sourcePath("tests/fixtures/release-2/backup.jsonl"));
  for (int round = 0; round < 2; ++round) {
    FakeBrowser browser;
    FakeTab tab(browser);
    CHECK(tab.import({{"backup.jsonl", backup}}) == "The backup has been restored. 8 games added.");
    checkSecondReleaseIsThere(tab, 8);
    backup = tab.backup();
  }
}

TEST_CASE("a backup of the second release undoes nothing that has been done since") {
  FakeBrowser browser{.dateError = 365 * 86'400'000LL};
  FakeTab tab(browser);
  layOut("release-2/storage.json", browser, tab.tabStore);
  tab.navigate("#train");
  tab.reload();
  tab->context.changeSettings([](Settings& settings) { settings.theme = ThemeChoice::Light; });
  StoredRepertoire& repertoire = tab->train.store().repertoire;
  repertoire.remove(repertoire->lines().at(0));
  tab.import({{"backup.jsonl", bytesAt(sourcePath("tests/fixtures/release-2/backup.jsonl"))}});
  CHECK(tab->context.settings().theme == ThemeChoice::Light);
  CHECK(repertoire->lines().empty());
}

}  // namespace
}  // namespace reversi
