#include "core/app/play_helpers.hpp"

using namespace reversi;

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
  const Settings expected{
      .setup = {Variant::Standard, 6, SideChoice::White, OpponentChoice::Watch, Level::max(), {3}, true},
      .maxSeconds = 5,
      .showLegalMoves = false,
      .showMoveValues = true,
      .sound = false,
      .theme = ThemeChoice::Dark,
      .language = "en"};
  CHECK(tab->context.settings() == expected);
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
