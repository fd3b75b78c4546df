#include <algorithm>

#include "core/app/play_helpers.hpp"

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

void layOutFirstRelease(FakeBrowser& browser, FakeStore& tabStore) {
  const Json storage = Json::parse(bytesAt(sourcePath("tests/fixtures/release-1/storage.json")));
  for (const auto& [name, store] : {std::pair{"localStorage", &browser.store}, {"sessionStorage", &tabStore}}) {
    store->values.clear();
    for (const std::string& key : storage[name].keys()) store->values[key] = storage[name][key].string().value();
  }
  for (const Json& entry : storage["games"].items()) {
    const std::string id = entry["id"].string().value();
    browser.database[id] = {id, entry["game"].string().value(), entry["summary"].dump()};
  }
}

void checkEverythingIsThere(FakeTab& tab) {
  CHECK(tab.rows() == kFirstReleaseRows);
  CHECK(tab->games.list.standings() == std::vector<Standing>{{6, {1}, 0, 0, 1}, {8, {2}, 0, 0, 1}});
  CHECK(tab->context.settings().theme == ThemeChoice::Dark);
  CHECK(tab->train.store().progress.backUp().dump().contains("6-06bcf671"));
  openRow(tab, 4);
  const ReviewSession& session = tab->review.session();
  CHECK(linesOf(session.game().tree) == std::string(kWipeOut) + " e6f4e3d6c5 e6f4e3d6g4 e6f6f5");
  CHECK(session.game().tree[session.game().nodeAt(1)].comment == "The usual start.");
  CHECK(session.view().report->moves.at(3).analysis.has_value());
  openRow(tab, 8);
  CHECK(tab->review.session().view().state == ReviewState::Finished);
}

TEST_CASE("a profile of the first release opens whole, wherever its first visit is interrupted") {
  for (int steps = 0; steps < 12; ++steps) {
    FakeBrowser browser;
    FakeTab tab(browser);
    layOutFirstRelease(browser, tab.tabStore);
    tab.interrupt();
    for (int step = 0; step < steps; ++step) tab.step();
    tab.reload();
    CHECK(tab.notices().empty());
    CHECK(movesIn(tab) == "d3c3b3e3");
    CHECK(tab->play.view().canRedo);
    checkEverythingIsThere(tab);
  }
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
  layOutFirstRelease(browser, tab.tabStore);
  GameDatabase::Entry old = browser.database.at("2yh6dxgm0jkmi");
  tab.reload();
  old.text.insert(old.text.rfind(')'), ";W[db]");
  browser.database[old.key] = old;
  CHECK(tab.rows().size() == 9);
  openRow(tab, 5);
  CHECK(movesIn(tab) == "c2b4c5d2");
}

}  // namespace
}  // namespace reversi
