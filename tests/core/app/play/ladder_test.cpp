#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

TEST_CASE("a win marks the level as beaten, raises the rating, and leads to the next level") {
  FakeBrowser browser;
  FakeTab tab(browser);
  CHECK(tab->context.results.standings().nextLevel() == Setup().level);
  playGame(tab, kWipeOut, {.level{4}});
  tab.reload();
  const ResultView result = tab->play.view().result.value();
  CHECK(result.headline == "You beat Keen");
  CHECK(result.rating == "Rating 981 (+481)");
  CHECK(result.level == Level{5});
  CHECK(tab->context.results.standings().isBeaten(Level{4}));
  CHECK(tab->context.results.standings().nextLevel() == Level{5});
}

TEST_CASE("help, another size and a link leave the rating alone") {
  FakeBrowser browser;
  FakeTab tab(browser);
  playGame(tab, kWipeOut.substr(0, 16));
  takeHint(tab);
  place(tab, "c5");
  CHECK(tab->play.view().result.value().rating.starts_with("Not rated"));
  playGame(tab, kPerfectSix, {.size = 6, .level{5}});
  tab.navigate("#black=human&white=max&moves=" + std::string(kWipeOut));
  CHECK(tab->context.results.standings().steps().empty());
  CHECK_FALSE(tab->context.results.standings().isBeaten(Level::max()));
}

TEST_CASE("two devices agree on the rating after exchanging backups, however often") {
  FakeBrowser home;
  FakeBrowser away{.dateError = -5'000'000, .loads = 100};
  FakeTab first(home);
  FakeTab second(away);
  playGame(first, kWipeOut, {.level{4}});
  playGame(second, kWipeOut, {.side = SideChoice::White, .level{6}});
  for (int round = 0; round < 2; ++round) {
    second.paste(first.backup());
    first.paste(second.backup());
  }
  REQUIRE(first->context.results.standings().steps().size() == 2);
  CHECK(first->context.results.standings().steps().back().after ==
        second->context.results.standings().steps().back().after);
}

TEST_CASE("a newcomer is shown how over three moves, once") {
  FakeBrowser browser;
  FakeTab tab(browser);
  CHECK(tab->play.view().tip == "Try d3: it traps d4 between two of yours, and flips it.");
  playGame(tab, "f5d6c3d3");
  CHECK(tab->play.view().tip.starts_with("Most discs"));
  playGame(tab, "f5d6c3d3c4f4");
  tab->play.rematch();
  CHECK(tab->play.view().tip.empty());
}

}  // namespace
}  // namespace reversi
