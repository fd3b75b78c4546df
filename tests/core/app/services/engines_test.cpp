#include "core/app/play_helpers.hpp"

using namespace reversi;

namespace {

Reply replyWith(const Request& request, std::string_view move, bool done = true) {
  return {.id = request.id, .done = done, .lines = {{{squareAt(move)}, {250}}}, .depth = 3};
}

}  // namespace

TEST_CASE("the engine's move is played after the pause") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=5&moves=f5");
  const Request request = tab.takeSearches().at(0);
  CHECK(request.level == Level{5});
  tab.reply(replyWith(request, "f6", false));
  tab.reply(replyWith(request, "d6"));
  CHECK(movesIn(tab) == "f5");
  tab.wait(1000);
  CHECK(movesIn(tab) == "f5d6");
}

TEST_CASE("undo, a new game and a change of level stop the search, and its reply is never played") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=max&moves=f5");
  const Request stale = tab.takeSearches().at(0);
  SUBCASE("undo") {
    tab->play.undo();
    place(tab, "f5");
  }
  SUBCASE("a new game") {
    tab->play.newGame({.level = Level::max()});
    place(tab, "f5");
  }
  SUBCASE("a change of level") { tab->play.setLevel(Color::White, Level{3}); }
  CHECK(tab.stoppedSearches == 1);
  tab.reply(replyWith(stale, "d6"));
  tab.wait(5000);
  CHECK(movesIn(tab) == "f5");
  tab.reply(replyWith(tab.takeSearches().at(0), "f6"));
  tab.settle();
  CHECK(movesIn(tab) == "f5f6");
}

TEST_CASE("Max shows its progress, and moves at once when told to") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=max&moves=f5");
  const Request request = tab.takeSearches().at(0);
  CHECK(request.limits.milliseconds == 2000);
  tab.reply(replyWith(request, "f4", false));
  CHECK(tab->play.view().thinking.value().depth == 3);
  CHECK(nextIn(tab) == "[Move now]");
  tab->play.perform(PlayAction::MoveNow);
  // Neither a second tap nor a late reply changes the move that is on its way.
  tab->play.perform(PlayAction::MoveNow);
  tab.reply(replyWith(request, "d6"));
  tab.settle();
  CHECK(movesIn(tab) == "f5f4");
  CHECK(tab.stoppedSearches == 1);
}

TEST_CASE("a failed search is told and tried again, and the game is kept") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=5&moves=f5");
  const Request request = tab.takeSearches().at(0);
  SUBCASE("a dead worker") { tab->context.engines.fail(request.id, "crash"); }
  SUBCASE("an illegal reply") { tab.reply(replyWith(request, "a1")); }
  CHECK(tab->play.view().status.detail.starts_with("The engine stopped"));
  CHECK(tab.takeSearches().empty());
  tab.wait(1000);
  tab.reply(replyWith(tab.takeSearches().at(0), "d6"));
  tab.settle();
  CHECK(movesIn(tab) == "f5d6");
  CHECK(!tab->play.view().engineTrouble);
}

TEST_CASE("without the engine, Random takes over") {
  FakeBrowser browser;
  FakeTab tab(browser, "#black=human&white=5&moves=f5");
  tab->context.engines.fail(tab.takeSearches().at(0).id, "offline");
  CHECK(nextIn(tab) == "[Retry now], Play Random");
  tab->play.perform(PlayAction::UseRandom);
  tab.wait(1000);
  CHECK(tab->play.open().shown().number == 2);
}

TEST_CASE("a hint marks the best move, and goes with the next move") {
  FakeBrowser browser;
  FakeTab tab(browser, kTwoPlayers);
  tab->play.hint();
  tab.reply(replyWith(tab.takeSearches().at(0), "c4"));
  CHECK(tab->play.view().board.marks.at(0).square == squareAt("c4"));
  CHECK(tab->play.view().status.detail == "Hint: c4. You can expect to finish at about +3.");
  place(tab, "c4");
  CHECK(tab->play.view().board.marks.empty());
}

TEST_CASE("move values deepen live, and only while the game is on show") {
  FakeBrowser browser;
  FakeTab tab(browser, kTwoPlayers);
  tab->context.changeSettings([](Settings& settings) { settings.showMoveValues = true; });
  const Request request = tab.takeSearches().at(0);
  CHECK(request.task == Task::AllMoves);
  tab.reply({.id = request.id, .lines = {{{squareAt("f5")}, {0}}, {{squareAt("d3")}, {-420}}}});
  CHECK(tab->play.view().board.marks.at(1).text == "−4");
  tab->context.showTab(Tab::Games);
  CHECK(tab.stoppedSearches == 1);
}

TEST_CASE("a balanced opening comes from the engine, survives a reload, and is not undone") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab->play.newGame({.balancedOpening = true});
  tab.reload();
  place(tab, "d3");
  const Request request = tab.takeSearches().at(0);
  CHECK(request.task == Task::Opening);
  tab.reply({.id = request.id, .done = true, .lines = {{{squareAt("f5"), squareAt("d6")}, {}}}});
  CHECK(movesIn(tab) == "f5d6");
  CHECK(!tab->play.view().canUndo);
}

TEST_CASE("searches share the workers, and wait their turn") {
  FakeBrowser browser{.cores = 3};
  FakeTab tab(browser, kTwoPlayers);
  std::vector<Ticket> tickets;
  tickets.reserve(3);
  for (int i = 0; i < 3; ++i) tickets.push_back(tab->context.engines.search({}, [](const Reply&) {}));
  const auto started = tab.takeSearches();
  CHECK(started.size() == 2);
  tab.reply(replyWith(started.at(1), "f5"));
  CHECK(tab.takeSearches().size() == 1);
  CHECK(tab.lastWorker == 1);
}

TEST_CASE("Max thinks on the player's time, and gives way to any other search") {
  FakeBrowser browser{.isolated = true};
  FakeTab tab(browser, "#black=human&white=max&moves=f5d6");
  const Request ahead = tab.takeSearches().back();
  CHECK(ahead.position == positionAfter("f5d6"));
  CHECK(isParallel(ahead));
  const int stopped = tab.stoppedSearches;
  SUBCASE("the player's move") {
    tab->play.place(squareAt("c3"));
    CHECK(tab.takeSearches().at(0).task == Task::Play);
  }
  SUBCASE("a hint") {
    tab->play.hint();
    CHECK(tab.takeSearches().size() == 1);
  }
  SUBCASE("the switch") {
    tab->context.changeSettings([](Settings& settings) { settings.thinkAhead = false; });
    CHECK(tab.takeSearches().empty());
  }
  CHECK(tab.stoppedSearches == stopped + 1);
}

TEST_CASE("Max thinks ahead on a phone only when asked, and never on a page that is not isolated") {
  for (const bool isolated : {false, true}) {
    FakeBrowser browser{.isolated = isolated, .phone = true};
    FakeTab tab(browser, "#black=human&white=max&moves=f5d6");
    CHECK(tab.takeSearches().empty());
    tab->context.changeSettings([](Settings& settings) { settings.thinkAhead = true; });
    tab.takeSearches();
    tab.reload();
    CHECK(tab.takeSearches().empty() != isolated);
  }
}
