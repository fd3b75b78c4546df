#include "core/app/live/friends.hpp"
#include "game/game_kind.hpp"
#include "store/summary.hpp"

namespace reversi {
namespace {

const Setup kAntiAsWhite{.variant = Variant::Anti, .side = SideChoice::White, .level{5}};

TEST_CASE("Anti is won with fewer discs, and has its own row in the record") {
  FakeBrowser browser;
  FakeTab tab(browser);
  playGame(tab, kWipeOut, kAntiAsWhite);
  tab.reload();
  const PlayView view = tab->play.view();
  CHECK(view.status.title == "You win, 0–13");
  CHECK(view.result.value().detail == "In Anti the fewer discs win.");
  CHECK(view.result.value().rating.starts_with("Not rated"));
  CHECK(tab.rows() == Rows{"Club against You, 13–0. White won. 2026-01-01, Anti"});

  playGame(tab, kWipeOut, {.level{4}});
  const Standings& standings = tab->context.results.standings();
  CHECK(standings.record() == std::vector<Tally>{{GameKind{8}, Level{4}, 1}, {GameKind{Rules::anti()}, Level{5}, 1}});
  CHECK(standings.steps().size() == 1);
  CHECK_FALSE(standings.isBeaten(Level{5}));
}

TEST_CASE("a handicap goes to the side that was named, counts in a row of its own, and stays in a rematch") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab->play.newGame({.size = 6, .side = SideChoice::Random, .balancedOpening = true, .handicap = 3});
  const Color own = tab->play.game().soleHuman().value();
  const GameKind kind{6, Handicap{own, 3}};
  for (int rematch = 0; rematch < 8; ++rematch) {
    CHECK(tab->play.game().tree.start() == kind.start());
    CHECK(tab->play.game().soleHuman() == own);
    tab->play.rematch();
  }

  tab->play.newGame({.handicap = 1, .handicapForOpponent = true});
  place(tab, "f5");
  tab->play.resign(Color::Black);
  tab.reload();
  CHECK(tab->context.results.standings().record().at(0).kind == GameKind{8, Handicap{Color::White, 1}});
  CHECK(tab->context.results.standings().steps().empty());
  CHECK(tab.rows().at(0).ends_with("8×8, 1 corner for White"));
}

TEST_CASE("a variant's rule is pictured over the first moves of its first game") {
  FakeBrowser browser;
  FakeTab tab(browser);
  CHECK_FALSE(tab->play.view().newRule);
  playGame(tab, "f5d6c3d3", {.variant = Variant::Anti});
  CHECK(tab->play.view().newRule.value().text == "variant.anti.rule");
  CHECK(tab->play.view().tip.contains("fewer discs"));
  place(tab, "c4");
  tab->play.rematch();
  CHECK_FALSE(tab->play.view().newRule);

  tab.navigate("#size=octagon");
  CHECK(tab->play.view().newRule.value().picture.position.rules() == Rules::octagon());
  tab->play.dismissNewRule();
  tab.reload();
  CHECK(tab->play.game().tree.rules() == Rules::octagon());
  CHECK_FALSE(tab->play.view().newRule);

  const Position pictured = variantCard(Variant::Anti).picture.position;
  CHECK(english()("variant.anti.picture") == "A full board. Black wins, with " +
                                                 std::to_string(pictured.count(Color::Black)) + " discs to " +
                                                 std::to_string(pictured.count(Color::White)) + ".");
  CHECK(pictured.leader() == Color::Black);
}

TEST_CASE("Anti takes nothing from the standard game's book or named openings") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab->play.newGame(
      {.variant = Variant::Anti, .side = SideChoice::White, .level = Level::max(), .namedOpening = "f5d6c3d3c4"});
  CHECK(movesIn(tab).empty());
  CHECK(tab.takeSearches().at(0).position == Position::start(Rules::anti()));
  for (const auto& request : tab.takeAssetRequests()) CHECK_FALSE(request.name.starts_with("book"));
}

TEST_CASE("the same moves in two games stay apart in the store, a backup and a search") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab.paste("f5d6c3d3c4\nanti f5d6c3d3c4\noctagon g6g7");
  FakeBrowser other{.loads = 100};
  FakeTab away(other);
  away.paste(tab.backup());
  REQUIRE(away.rows().size() == 3);
  CHECK(away.rows() == tab.rows());
  const std::vector<std::pair<std::string, std::string>> searches{{"f5d6", "8×8"},       {"tiger", "8×8"},
                                                                  {"8x8", "8×8"},        {"anti", "Anti"},
                                                                  {"anti f5d6", "Anti"}, {"octagon g6", "Octagon"}};
  for (const auto& [words, kind] : searches) {
    INFO(words);
    away->games.list.search(words);
    away.wait(1000);
    REQUIRE(away.rows().size() == 1);
    CHECK(away.rows().front().ends_with(kind));
  }
}

TEST_CASE("a release that knows only sizes finds none in a variant's summary") {
  for (const GameKind& kind : {GameKind{Rules::anti()}, GameKind{8, Handicap{}}}) {
    Game game = Game::of(GameTree(kind.start()));
    game.id = "a";
    const std::string summaries = writeSummaries(StoredGame::arrivalOf(game, 0));
    CHECK(Json::parse(summaries).items().at(3).string() == kind.name());
    CHECK(readSummaries("a", summaries).at(0).kind == kind);
  }
}

TEST_CASE("friends play a variant live, by an invitation that an earlier release refuses as newer") {
  Friends friends({.variant = Variant::Anti, .opponent = OpponentChoice::Friend, .clock = TimeControl{60, 0}});
  CHECK(friends.invitation.starts_with("#play/invite/2.anti.black.60-0."));
  friends.join(friends.invitation);
  CHECK((*friends.bo)->play.view().live.value().terms == "Anti, 1 min. You are White");
  for (std::size_t move = 0; move < kWipeOut.size() / 2; ++move) {
    friends.play(move % 2 == 0 ? *friends.ann : *friends.bo, kWipeOut.substr(2 * move, 2));
  }
  CHECK((*friends.bo)->play.view().result.value().won);
  CHECK((*friends.bo)->play.view().result.value().rating == "Score 1–0");
}

TEST_CASE("a live handicap stays with its player in the rematch") {
  Friends friends({.opponent = OpponentChoice::Friend, .handicap = 2, .handicapForOpponent = true});
  CHECK(friends.invitation.starts_with("#play/invite/2.8-white-2.black."));
  friends.join(friends.invitation);
  FakeTab& bo = *friends.bo;
  friends.play(*friends.ann, "d3");
  bo->play.resign(Color::White);
  friends.settle();
  for (FakeTab* tab : {&*friends.ann, &bo}) {
    (*tab)->play.rematch();
    friends.settle();
  }
  CHECK(movesIn(bo).empty());
  CHECK(bo->play.game().soleHuman() == Color::White);
  CHECK(bo->play.game().tree.start().at(squareAt("h8")) == Color::White);
}

TEST_CASE("a position from the editor starts a game of any kind") {
  Friends friends;
  FakeTab& ann = *friends.ann;
  ann->context.showTab(Tab::Review);
  ann.settle();
  ann->review.dialogs().editor.open();
  ann.settle();
  // Black has to pass at once.
  const Position position = positionOf("OX" + std::string(54, '-') + "OX------ X");
  *ann->review.session().editor() = PositionEditor(position);
  ann->review.finishEditing();
  CHECK(ann->review.variantsToPlayOn() == std::vector{Variant::Standard, Variant::Anti});

  SUBCASE("two players, as Anti, with a clock") {
    ann->review.playOn({.variant = Variant::Anti, .opponent = OpponentChoice::Person, .clock = TimeControl{60, 0}});
    CHECK(ann->play.game().lastPosition() == position.afterPass().under(Rules::anti()));
    CHECK(ann->play.game().seats == ByColor<Seat>{});
    CHECK(clocksIn(ann) == "1:00 1:00");
  }
  SUBCASE("live") {
    ann->review.playOn({.opponent = OpponentChoice::Friend});
    friends.settle();
    friends.join(fragmentOf(ann->play.live().invitationLink()));
    CHECK((*friends.bo)->play.view().live.value().terms.contains("from a set-up position"));
    friends.play(*friends.bo, "c1");
    CHECK(ann->context.tab() == Tab::Play);
    CHECK(ann->play.game().lastPosition() == position.afterPass().afterTurn(squareAt("c1")));
  }
}

}  // namespace
}  // namespace reversi
