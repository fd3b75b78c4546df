#include "app/view/rule_cards.hpp"
#include "app/view/square_typing.hpp"
#include "core/app/play_helpers.hpp"

using namespace reversi;

namespace {

/// Three black discs, each of which White can take while Black has no move.
const std::string kRunOfPasses = "#black=human&white=random&board=OX----------OX----------OX---------- O";

}  // namespace

TEST_CASE("a first visit is ready to play, against a level that needs no weights") {
  FakeBrowser browser;
  FakeTab tab(browser);
  const PlayView view = tab->play.view();
  CHECK(view.status.title == "Your move");
  CHECK(view.board.moves.size() == 4);
  CHECK(view.moveCaption == "Move 1");
  CHECK(!view.canUndo);
  CHECK(tab.warmUps.at(0).level == Level{2});
}

TEST_CASE("whole games against Random end on every size, with either colour") {
  FakeBrowser browser;
  FakeTab tab(browser);
  for (const int size : kBoardSizes) {
    tab->play.newGame(
        {.size = size, .side = size % 4 == 0 ? SideChoice::White : SideChoice::Black, .level = Level::random()});
    for (int turns = 0; turns < 2 * size * size && !tab->play.game().isFinished(); ++turns) {
      const Game& game = tab->play.game();
      if (game.isHumanTurnAt(game.end)) placeAnywhere(tab);
      tab.wait(2000);
    }
    CHECK(tab->play.open().shown().position.isOver());
    CHECK(tab->play.view().status.detail.starts_with("Game over."));
  }
  CHECK(tab.takeSearches().empty());
}

TEST_CASE("two computers play on, and stay paused through a reload") {
  FakeBrowser browser;
  FakeTab tab(browser, "#size=6&black=random&white=random");
  tab.wait(1500);
  tab->play.perform(PlayAction::Pause);
  tab.reload();
  tab.wait(60'000);
  CHECK(tab->play.open().shown().number == 2);
  CHECK(tab->play.view().status.title == "Paused");
  tab->play.perform(PlayAction::Resume);
  tab.wait(60'000);
  CHECK(tab->play.view().finished);
}

TEST_CASE("a move is told with its flips, and the reply waits long enough to be followed") {
  FakeBrowser browser;
  FakeTab tab(browser, "#white=random");
  place(tab, "f5");
  CHECK(tab->play.view().status.detail == "Black played f5 and flipped e5.");
  CHECK(tab->play.view().board.lastFlips == SquareSet{squareAt("e5")});
  tab.wait(500);
  place(tab, "d6");
  CHECK(movesIn(tab) == "f5");
  CHECK(tab->play.view().status.detail == "It is not your turn yet.");
  tab.wait(500);
  CHECK(tab->play.open().shown().number == 2);
}

TEST_CASE("an illegal square gets a reason and changes nothing") {
  FakeBrowser browser;
  FakeTab tab(browser);
  const auto stored = browser.store.values;
  place(tab, "d4");
  CHECK(tab->play.view().status.detail == "d4 is already taken.");
  place(tab, "a1");
  CHECK(tab->play.view().status.detail.starts_with("a1 would flip nothing."));
  CHECK(movesIn(tab).empty());
  CHECK(browser.store.values == stored);
}

TEST_CASE("several passes in a row are announced and never stall the game") {
  FakeBrowser browser;
  FakeTab tab(browser, kRunOfPasses);
  tab.wait(800);
  CHECK(tab->play.view().board.banner == "No move: you pass");
  CHECK(tab->play.view().status.detail.ends_with("Black has no move and passes."));
  CHECK(tab.sounds.at(0) == Sound::Pass);
  tab.wait(10'000);
  CHECK(tab->play.view().status.title == "Random wins, 9–0");
  CHECK(tab->play.view().status.detail.contains("the official score is 36–0"));
}

TEST_CASE("undo and redo step between the player's decisions, across a pass") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=random&moves=" + std::string(kBlackPasses));
  while (!tab->play.game().isHumanTurnAt(tab->play.game().end)) tab.wait(100);
  const std::string latest = movesIn(tab);
  CHECK(tab->play.view().status.detail.starts_with("You had to pass after f8"));
  tab->play.undo();
  CHECK(movesIn(tab) == kBlackPasses.substr(0, 28));
  tab.wait(10'000);
  CHECK(tab->play.open().shown().number == 14);
  tab->play.redo();
  CHECK(movesIn(tab) == latest);
}

TEST_CASE("between two people undo takes back one move, and another move drops the redo") {
  FakeBrowser browser;
  FakeTab tab(browser, kTwoPlayers + "&moves=f5d6");
  tab->play.undo();
  CHECK(tab->play.view().canRedo);
  place(tab, "f6");
  CHECK(movesIn(tab) == "f5f6");
  CHECK(!tab->play.view().canRedo);
}

TEST_CASE("the computer waits while an earlier move is shown") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=random&moves=f5d6c3d3");
  tab->play.jumpTo(tab->play.view().moves.at(0).node);
  tab.wait(5000);
  CHECK(movesIn(tab) == "f5");
  CHECK(nextIn(tab) == "[Latest move], Play from here");
  tab->play.playFromHere();
  tab.wait(5000);
  CHECK(tab->play.view().moves.size() == 2);
}

TEST_CASE("resigning ends the game, undo goes on as another, and a rematch keeps the players") {
  FakeBrowser browser;
  FakeTab tab(browser, "#size=10&black=random&white=human&moves=e4");
  tab->play.resign(Color::White);
  CHECK(tab->play.view().status.title == "Random wins");
  CHECK(tab->play.view().board.moves.empty());
  tab->play.undo();
  CHECK(tab->play.view().status.title == "Your move");
  CHECK(movesIn(tab) == "e4");
  CHECK(tab.rows().size() == 2);
  tab->play.rematch();
  CHECK(tab->play.game().tree.size() == 10);
  CHECK(tab->play.game().soleHuman() == Color::White);
}

TEST_CASE("three losses in a row suggest the level below, and each game counts once") {
  FakeBrowser browser;
  FakeTab tab(browser);
  for (int games = 0; games < 3; ++games) {
    CHECK((games == 0 || tab->play.view().result.value().onward == PlayAction::KeyMoments));
    tab->play.rematch();
    place(tab, "f5");
    tab->play.resign(Color::Black);
    tab->play.resign(Color::Black);
    tab.reload();
  }
  CHECK(tab->play.view().result.value().level == Level{1});
  CHECK(nextIn(tab) == "[Try Beginner]");
  tab->play.perform(PlayAction::OtherLevel);
  CHECK(tab->play.game().seats.white.level == Level{1});
  CHECK(tab->context.settings().setup.level == Level{1});
}

TEST_CASE("a random colour gives both, and muting stops sounds") {
  FakeBrowser browser;
  FakeTab tab(browser);
  ByColor<int> games;
  for (int i = 0; i < 20; ++i) {
    tab->play.newGame({.side = SideChoice::Random});
    ++games[tab->play.game().soleHuman().value()];
  }
  CHECK(games.black * games.white > 0);
  tab->context.changeSettings([](Settings& settings) { settings.sound = false; });
  tab->play.resign(tab->play.game().soleHuman().value());
  CHECK(tab.sounds.empty());
}

TEST_CASE("a link that names no seats gives the player the side to move, and leaves the address") {
  FakeBrowser browser;
  FakeTab tab(browser, "#moves=d3");
  CHECK(tab->play.game().soleHuman() == Color::White);
  place(tab, "c3");
  tab.reload();
  CHECK(movesIn(tab) == "d3c3");
  CHECK(tab.notices().empty());
}

TEST_CASE("between two people either side can resign, on any turn") {
  FakeBrowser browser;
  FakeTab tab(browser, kTwoPlayers + "&moves=f5");
  CHECK(tab->play.view().resigners == std::vector{Color::Black, Color::White});
  tab->play.resign(Color::Black);
  CHECK(tab->play.view().status.title == "White wins");
}

TEST_CASE("a second tab follows the game, and leaves the computer's moves to the first") {
  FakeBrowser browser;
  FakeTab first(browser, "#white=random&moves=f5d6");
  FakeTab second(browser);
  place(first, "c3");
  first.settle();
  second.wait(5000);
  CHECK(movesIn(second) == "f5d6c3");
  CHECK(nextIn(second) == "[Play on here]");
  first.wait(5000);
  second.settle();
  CHECK(movesIn(second) == movesIn(first));
}

TEST_CASE("a bad link names its fault and changes nothing") {
  FakeBrowser browser;
  FakeTab tab(browser, "#moves=f5a1");
  CHECK(tab.notices().starts_with("This link could not be opened. Move 2: a1 would flip nothing."));
  CHECK(movesIn(tab).empty());
}

TEST_CASE("share copies a link, or shows it when the clipboard refuses") {
  FakeBrowser browser;
  FakeTab tab(browser, kTwoPlayers + "&moves=f5d6");
  tab->play.share();
  CHECK(tab.clipboard.starts_with("https://example.org/reversi/#size=8&black=human&white=human&game="));
  CHECK(tab.clipboard.ends_with("&moves=f5d6"));
  tab.refusesToCopy = true;
  tab->play.share();
  tab.settle();
  CHECK(tab->context.clipboard.refusedText() == tab.clipboard);
}

TEST_CASE("a typed square waits only where another digit could follow") {
  const auto type = [](std::string_view keys, int size) {
    SquareTyping typing;
    SquareTyping::Result result;
    for (const char key : keys) result = typing.press({&key, 1}, size);
    return result.square ? result.square->name() + (result.complete ? "" : "?") : "";
  };
  CHECK(type("d3", 16) == "d3");
  CHECK(type("d1", 8) == "d1");
  CHECK(type("d1", 10) == "d1?");
  CHECK(type("d10", 10) == "d10");
  CHECK(type("cd3", 8) == "d3");
  CHECK(type("z3", 8).empty());
  CHECK(type("d33", 8).empty());
}

TEST_CASE("the pictures of the rules show what their texts say") {
  const auto cards = ruleCards();
  CHECK(cards.at(1).picture.lastFlips.count() == 3);
  CHECK(cards.at(2).picture.position.mustPass());
  CHECK(cards.at(3).picture.position.officialScore() == ByColor<int>{20, 16});
}
