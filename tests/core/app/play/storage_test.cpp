#include <algorithm>

#include "core/app/play_helpers.hpp"

using namespace reversi;

namespace {

bool holds(const FakeStore& store, std::string_view text) {
  return std::ranges::any_of(store.values, [&](const auto& entry) { return entry.second.contains(text); });
}

}  // namespace

TEST_CASE("a reload and a new visit resume the game, its redo and the choices") {
  FakeBrowser browser;
  FakeTab tab(browser);
  const Setup setup{.size = 12, .opponent = OpponentChoice::Person, .level{7}};
  tab->play.newGame(setup);
  for (int i = 0; i < 3; ++i) placeAnywhere(tab);
  tab->play.undo();
  const std::string shown = movesIn(tab);
  tab.reload();
  FakeTab visit(browser);
  for (FakeTab* resumed : {&tab, &visit}) {
    CHECK(movesIn(*resumed) == shown);
    CHECK((*resumed)->play.view().canRedo);
    CHECK((*resumed)->context.settings().setup == setup);
    CHECK(resumed->notices().empty());
  }
}

TEST_CASE("version 1 of the stored game and settings opens") {
  FakeBrowser browser;
  browser.store.values = {
      {"reversi.game.abc",
       R"({"version":1,"id":"abc","startedAt":1,"savedAt":2,"black":"human","white":"max",)"
       R"("start":"--------------OX----XO-------------- X","moves":"c2b4c5","shown":2,"resigned":"black",)"
       R"("givenMoves":1,"awaitsOpening":false,"counted":true})"},
      {"reversi.settings",
       R"({"version":1,"size":6,"side":"white","opponent":"watch","level":"max","blackLevel":"3",)"
       R"("balancedOpening":true,"maxSeconds":5,"streakLevel":"4","streakLength":-2,"showLegalMoves":false,)"
       R"("showMoveValues":true,"sound":false,"theme":"dark","language":"en"})"}};
  FakeTab tab(browser);
  CHECK(movesIn(tab) == "c2b4");
  CHECK(tab->play.game().ending == Ending::resignationOf(Color::Black));
  CHECK(tab->play.game().givenMoves == 1);
  const Json stored = Json::parse(browser.store.values.at("reversi.settings"));
  for (const std::string& key : stored.keys()) CHECK((tab->context.settings().toJson()[key] == stored[key]));
}

TEST_CASE("damaged and newer data is set aside with a message") {
  const std::string illegal = R"({"version":1,"id":"x","black":"human","white":"human","shown":0,"givenMoves":0,)"
                              R"("start":"--------------OX----XO-------------- X","moves":"a1"})";
  for (const char* key : {"reversi.settings", "reversi.game.x"}) {
    for (const std::string& text : {std::string("{oops"), std::string(R"({"version":2})"), illegal}) {
      if (text == illegal && key == std::string_view("reversi.settings")) continue;
      FakeBrowser browser;
      browser.store.values[key] = text;
      FakeTab tab(browser);
      CHECK(tab.notices().contains(text.contains(":2") ? "newer version" : "damaged"));
      tab->play.newGame({});
      tab.reload();
      CHECK(tab.notices().empty());
      CHECK(holds(browser.store, text));
    }
  }
  CHECK(!Settings::fromJson(Json::parse(R"({"version":1,"size":7})")));
  CHECK(!Settings::fromJson(Json::parse(R"({"version":1,"sound":"yes"})")));
}

TEST_CASE("what cannot be moved aside is left where it is") {
  FakeBrowser browser;
  browser.store.values["reversi.settings"] = R"({"version":9})";
  browser.store.full = true;
  FakeTab tab(browser);
  browser.store.full = false;
  tab->play.newGame({.size = 6});
  CHECK(browser.store.values.at("reversi.settings") == R"({"version":9})");
}

TEST_CASE("with storage full, play goes on under one notice") {
  FakeBrowser browser;
  FakeTab tab(browser, kTwoPlayers);
  browser.store.full = tab.tabStore.full = true;
  tab->play.newGame({.size = 6, .opponent = OpponentChoice::Person});
  place(tab, "c2");
  place(tab, "b4");
  CHECK(movesIn(tab) == "c2b4");
  CHECK(tab->context.settings().setup.size == 6);
  CHECK(tab->context.notices.all().size() == 1);
  CHECK(tab.notices().contains("blocked or full"));
}

TEST_CASE("two tabs that play on from one game both keep theirs") {
  FakeBrowser browser;
  FakeTab first(browser, kTwoPlayers + "&moves=f5");
  FakeTab second(browser);
  place(second, "d6");
  place(first, "f6");
  first.reload();
  second.reload();
  CHECK(movesIn(first) == "f5f6");
  CHECK(movesIn(second) == "f5d6");
  CHECK(FakeTab(browser).rows().size() == 2);

  second->play.newGame({.size = 6});
  first->context.changeSettings([](Settings& settings) { settings.sound = false; });
  first.reload();
  CHECK(movesIn(first) == "f5f6");
  CHECK(first->context.settings().setup.size == 6);
}
