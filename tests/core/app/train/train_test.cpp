#include <algorithm>

#include "coach/report.hpp"
#include "core/app/fake_tab.hpp"
#include "core/coach/plain_engine.hpp"

namespace reversi {
namespace {

using coach::Difficulty;
using Page = TrainController::Page;

constexpr Milliseconds kMinute = 60'000;
constexpr Milliseconds kDay = 24 * 60 * kMinute;
constexpr const char* kStoredTraining = "reversi.training";

const std::string& lessonFile() {
  static const std::string text = bytesAt(sourcePath("assets/lessons.json"));
  return text;
}

/// Three easy puzzles and a hard one, small enough for the plain engine.
const std::vector<coach::Puzzle>& smallPuzzles() {
  static const auto puzzles = [] {
    std::vector<coach::Puzzle> found;
    for (Random random(8); found.size() < 4;) {
      const GameTree game = randomGame(6, random, 5);
      const Position& position = game[game.lineEnd()].position;
      std::vector<Line> wins;
      for (const Square move : position.legalMoves()) {
        if (const Line line = coach::perfectLine(position, move); line.score.centidiscs > 0) wins.push_back(line);
      }
      if (wins.size() != 1 || position.legalMoves().count() < 3) continue;
      found.push_back({std::to_string(found.size()), position, wins[0].moves[0], wins[0].score.roundedDiscs(),
                       found.size() < 3 ? Difficulty::Easy : Difficulty::Hard});
    }
    return found;
  }();
  return puzzles;
}

/// A tab that shows Train, with the test as its network and its engine.
struct Trainee {
  explicit Trainee(FakeBrowser& browser) : tab(browser) { enter(); }

  TrainController* operator->() { return &tab->train; }

  void enter() {
    tab->context.showTab(Tab::Train);
    serveFiles();
  }

  void serveFiles() {
    for (const auto& [name, answer] : tab.takeAssetRequests()) {
      answer(name == "lessons.json" ? lessonFile() : coach::writePuzzles(smallPuzzles()));
    }
  }

  /// Answers every search, and waits out every pause.
  void settle() {
    for (bool busy = true; busy;) {
      const auto requests = tab.takeSearches();
      for (const Request& request : requests) tab.reply(coach::plainReply(request));
      tab.wait(5000);
      busy = !requests.empty();
    }
  }

  void play(Square move) {
    tab->train.place(move);
    settle();
  }

  /// Plays perfectly to the end of the puzzle.
  void win() {
    while (!view().board.moves.empty()) {
      play(coach::plainReply({.position = view().board.position, .limits = {.depth = 1}}).lines[0].moves[0]);
    }
  }

  DrillView view() { return tab->train.drillView(); }
  std::string status() { return view().status.title + " | " + view().status.detail; }
  DrillAction primary() { return view().offers.back().action; }

  SquareSet marked(Mark::Kind kind) {
    SquareSet squares;
    for (const Mark& mark : view().board.marks) {
      if (mark.kind == kind) squares.insert(mark.square);
    }
    return squares;
  }

  FakeTab tab;
};

Square losingMove(const coach::Puzzle& puzzle) {
  return *(puzzle.position.legalMoves() - SquareSet{puzzle.solution}).begin();
}

/// The review of a game that is one blunder long.
coach::Review reviewOfError(const Position& position, Square move) {
  GameTree game(position);
  REQUIRE(game.play(GameTree::kRoot, move));
  coach::Review review = coach::reviewOf(game);
  coach::runPlainly(review);
  REQUIRE(coach::reportOf(review).moves[0].isError());
  return review;
}

void learnError(Trainee& trainee, const coach::Puzzle& puzzle) {
  trainee->learnFrom(reviewOfError(puzzle.position, losingMove(puzzle)), puzzle.position.toMove());
}

TEST_CASE("nothing is fetched before the tab is shown, and a failed download says why and can be retried") {
  FakeBrowser browser;
  FakeTab tab(browser);
  CHECK(tab.takeAssetRequests().empty());
  tab->context.showTab(Tab::Train);
  CHECK(tab->train.menuView().daily.caption == "Loading…");
  tab->train.retryLoading();
  auto questions = tab.takeAssetRequests();
  REQUIRE(questions.size() == 2);

  questions[0].answer(std::unexpected("TypeError"));
  questions[1].answer(R"({"version":1,"puzzles":[1]})");
  CHECK(tab->train.menuView().trouble == "The lessons could not be loaded. Check your connection and try again.");
  tab->train.followSuggestion();
  tab->train.openDaily();
  tab->train.openShelf();
  tab->train.openLesson(0);
  CHECK(tab->train.page() == Page::Menu);

  tab->train.retryLoading();
  questions = tab.takeAssetRequests();
  questions.at(0).answer(lessonFile());
  questions.at(1).answer(R"({"version":1,"puzzles":[1]})");
  CHECK(tab->train.menuView().trouble ==
        "The puzzles could not be loaded. The coach's data is damaged at “puzzles[0]”.");
  CHECK(tab->train.lessonEntries().size() == 6);

  tab->train.retryLoading();
  questions = tab.takeAssetRequests();
  REQUIRE(questions.size() == 1);
  questions[0].answer(coach::writePuzzles(smallPuzzles()));
  CHECK(tab->train.menuView().trouble.empty());
  CHECK(tab->train.menuView().shelf.caption == "0 of 4 solved");
}

TEST_CASE("a newcomer is led through every lesson and on to the puzzles, and a reload keeps the ticks") {
  FakeBrowser browser;
  Trainee trainee(browser);
  CHECK(trainee->menuView().suggestion.label == "Start lesson 1");
  trainee->followSuggestion();
  const auto lessons = coach::readLessons(lessonFile()).value();
  for (const coach::Lesson& lesson : lessons) {
    for (const coach::LessonStep& step : lesson.steps) {
      CHECK(!trainee->lessonEntries()[trainee->openIndex()].done);
      CHECK(trainee.view().status.detail == english()(step.text));
      CHECK(trainee.marked(Mark::Kind::Note) == step.marks);
      trainee->act(DrillAction::NextStep);
      trainee->act(DrillAction::Hint);
      const Square move = *trainee.marked(Mark::Kind::Best).begin();
      trainee.play(move);
      const GameTree line = step.playOut(move);
      CHECK(trainee.view().board.position == line[line.lineEnd()].position);
      CHECK(trainee.view().status.detail == english()(step.success));
      trainee->act(trainee.primary());
    }
  }
  CHECK(trainee->page() == Page::Shelf);

  trainee.tab.reload();
  trainee.enter();
  CHECK(std::ranges::count(trainee->lessonEntries(), true, &TrainEntry::done) == 6);
  CHECK(trainee->menuView().suggestion.label == "Solve today’s puzzle");
}

TEST_CASE("a lesson explains a wrong or illegal move, keeps its task in sight, and shows a reply move by move") {
  FakeBrowser browser;
  Trainee trainee(browser);
  trainee->openLesson(5);
  const DrillView question = trainee.view();
  trainee->place(squareAt("a1"));
  CHECK(trainee.view().status.detail == "a1 is already taken.");
  CHECK(trainee.view().note == question.status.detail);
  trainee->place(*(question.board.position.legalMoves() - SquareSet{squareAt("e2")}).begin());
  CHECK(trainee.view().status.detail == english()("lesson.parity.lone.hint"));
  CHECK(trainee.view().note == question.status.detail);
  CHECK(trainee.view().board.position == question.board.position);

  trainee->place(squareAt("e2"));
  trainee.tab->context.showTab(Tab::Play);
  trainee.tab.wait(kMinute);
  trainee.enter();
  CHECK(trainee.view().board.lastMove == squareAt("e2"));
  trainee.tab.wait(1000);
  CHECK(trainee.status().contains("White played f4"));
  trainee.tab.wait(1000);
  CHECK(trainee.view().board.lastMove == squareAt("f5"));
  trainee->act(DrillAction::Restart);
  CHECK(trainee.view().board.position == question.board.position);
}

TEST_CASE("a puzzle refutes a wrong move, takes it back, and is ticked off when won") {
  FakeBrowser browser;
  Trainee trainee(browser);
  const coach::Puzzle& puzzle = smallPuzzles()[0];
  trainee->openShelf();
  trainee->followSuggestion();
  CHECK(trainee.view().caption == "6×6, Easy");

  const Square wrong = losingMove(puzzle);
  const Line refutation = coach::perfectLine(puzzle.position, wrong);
  trainee.play(wrong);
  CHECK(trainee.view().status.title == wrong.name() + " lets the win go");
  CHECK(trainee.status().contains("lose by " + std::to_string(-refutation.score.roundedDiscs()) + " discs"));
  CHECK((trainee.marked(Mark::Kind::BlackStep) | trainee.marked(Mark::Kind::WhiteStep)).contains(refutation.moves[1]));
  trainee->act(DrillAction::TakeBack);
  CHECK(trainee.view().board.position == puzzle.position);

  trainee.win();
  CHECK(trainee.view().board.position.margin(puzzle.position.toMove()) == puzzle.margin);
  CHECK(trainee.status().ends_with("Solved. You got there in the end."));
  CHECK(trainee->shelfTicks() == std::vector{true, false, false});
  CHECK(trainee->shelfView().status.detail == "6×6, Easy: 1 of 3 solved");
}

TEST_CASE("a win with a hint is not ticked off until it is played again without") {
  FakeBrowser browser;
  Trainee trainee(browser);
  trainee->chooseDifficulty(Difficulty::Hard);
  trainee->openPuzzle(0);
  trainee->act(DrillAction::Hint);
  CHECK(trainee.marked(Mark::Kind::Best) == SquareSet{smallPuzzles()[3].solution});
  trainee.win();
  CHECK(trainee->shelfTicks() == std::vector{false});
  trainee->act(DrillAction::Restart);
  trainee.win();
  CHECK(trainee.status().ends_with("without a single slip."));
  CHECK(trainee->shelfTicks() == std::vector{true});
  trainee->act(DrillAction::NextPuzzle);
  CHECK(trainee->page() == Page::Shelf);
}

TEST_CASE("skipping goes round the unsolved puzzles, and an empty shelf offers none") {
  FakeBrowser browser;
  Trainee trainee(browser);
  trainee->openPuzzle(0);
  trainee.win();
  for (const char* title : {"Puzzle 2", "Puzzle 3", "Puzzle 2"}) {
    trainee->act(DrillAction::NextPuzzle);
    CHECK(trainee.view().title == title);
  }
  trainee->goBack();
  trainee->chooseDifficulty(Difficulty::Expert);
  CHECK(trainee->shelfView().suggestion.label.empty());
  trainee->followSuggestion();
  CHECK(trainee->page() == Page::Shelf);
}

TEST_CASE("the defence stops while the tab is hidden, and outlasts a failed search and a useless reply") {
  FakeBrowser browser;
  Trainee trainee(browser);
  trainee->openPuzzle(0);
  trainee->place(smallPuzzles()[0].solution);
  const Position after = trainee.view().board.position;
  const Request abandoned = trainee.tab.takeSearches().at(0);
  trainee.tab->context.showTab(Tab::Games);
  CHECK(trainee.tab.stoppedSearches == 1);
  trainee.tab.reply(coach::plainReply(abandoned));
  trainee.tab.wait(kMinute);
  CHECK(trainee.view().board.position == after);

  trainee.enter();
  trainee.tab->context.engines.fail(trainee.tab.takeSearches().at(0).id, "download");
  CHECK(trainee.view().status.detail == english()("engine.download"));
  trainee->act(DrillAction::RetryEngine);
  Reply unproved = coach::plainReply(trainee.tab.takeSearches().at(0));
  unproved.lines[0].score.exact = false;
  trainee.tab.reply(unproved);
  trainee.tab.wait(kMinute);
  trainee.settle();
  trainee.win();
  CHECK(trainee->shelfTicks()[0]);
}

TEST_CASE("the puzzle of the day changes at the player's midnight") {
  FakeBrowser browser;
  Trainee trainee(browser);
  trainee->openDaily();
  const Position today = trainee.view().board.position;
  trainee.win();
  trainee->goBack();
  CHECK(trainee->menuView().daily.done);

  Clock& clock = trainee.tab->context.clock;
  clock.advance({.elapsed = clock.now(), .date = clock.date() + kDay * 5 / 6});
  CHECK(trainee->menuView().daily.done);
  clock.advance({.elapsed = clock.now(), .date = clock.date(), .zoneOffset = 9 * 60 * kMinute});
  CHECK(!trainee->menuView().daily.done);
  trainee->openDaily();
  CHECK(trainee.view().board.position != today);
}

TEST_CASE("an error becomes a puzzle once, and returns at growing intervals until it is learnt") {
  FakeBrowser browser;
  Trainee trainee(browser);
  const coach::Puzzle& puzzle = smallPuzzles()[0];
  trainee->openErrors();
  CHECK(trainee.tab->context.tab() == Tab::Review);
  learnError(trainee, puzzle);
  learnError(trainee, puzzle);
  CHECK(trainee.tab.notices() == "1 mistake is now a puzzle on the Train tab.");
  CHECK(trainee->menuView().errors.caption == "1 to practise now");
  trainee.tab->context.notices.act(trainee.tab->context.notices.all()[0].id);
  CHECK(trainee.tab->context.tab() == Tab::Train);

  for (const char* future : {"in 20 hours.", "in 3 days.", "in 7 days.", "in 21 days.", "will not return."}) {
    REQUIRE(trainee->page() == Page::Error);
    CHECK(trainee.marked(Mark::Kind::Bad) == SquareSet{losingMove(puzzle)});
    trainee.play(puzzle.solution);
    CHECK(trainee.status().ends_with(future));
    CHECK(trainee.view().note.contains(puzzle.solution.name()));
    CHECK(trainee.primary() == DrillAction::ToMenu);
    trainee->act(DrillAction::ToMenu);
    trainee.tab.wait(21 * kDay);
    trainee->openErrors();
  }
  CHECK(trainee->menuView().errors.caption.starts_with("All learnt."));
}

TEST_CASE("only the first answer to a personal puzzle counts") {
  FakeBrowser browser;
  Trainee trainee(browser);
  const coach::Puzzle& puzzle = smallPuzzles()[0];
  learnError(trainee, puzzle);
  trainee->followSuggestion();
  const Square other = *(puzzle.position.legalMoves() - SquareSet{puzzle.solution, losingMove(puzzle)}).begin();
  const char* outcome = "returns in 10 minutes.";

  SUBCASE("the same error") {
    trainee.play(losingMove(puzzle));
    CHECK(trainee.status().contains("what you played in the game"));
  }
  SUBCASE("another bad move") {
    trainee.play(other);
    CHECK(trainee.status().contains("clearly better"));
    CHECK(trainee.view().board.position == puzzle.position);
  }
  SUBCASE("being shown") {
    trainee->act(DrillAction::Hint);
    CHECK(trainee.marked(Mark::Kind::Best) == SquareSet{puzzle.solution});
  }
  SUBCASE("a move that the engine finds as good") {
    trainee->place(other);
    Reply reply = coach::plainReply(trainee.tab.takeSearches().at(0));
    reply.lines[1].score = reply.lines[0].score;
    trainee.tab.reply(reply);
    CHECK(trainee.status().contains("about as good"));
    outcome = "returns in 20 hours.";
  }
  trainee.play(puzzle.solution);
  CHECK(trainee.status().ends_with(outcome));
}

TEST_CASE("a removed puzzle gives way to the next, and its game does not bring it back") {
  FakeBrowser browser;
  Trainee trainee(browser);
  learnError(trainee, smallPuzzles()[0]);
  learnError(trainee, smallPuzzles()[1]);
  trainee->openErrors();
  trainee->act(DrillAction::Dismiss);
  CHECK(trainee.view().board.position == smallPuzzles()[1].position);
  learnError(trainee, smallPuzzles()[0]);
  trainee->act(DrillAction::Dismiss);
  CHECK(trainee->page() == Page::Menu);
}

TEST_CASE("two tabs keep each other's progress") {
  FakeBrowser browser;
  Trainee first(browser);
  Trainee second(browser);
  first->openPuzzle(0);
  second->openPuzzle(2);
  first.win();
  second.win();
  first->goBack();
  CHECK(first->shelfTicks() == std::vector{true, false, true});
}

TEST_CASE("progress that cannot be read is set aside, and a full store does not stop the training") {
  for (const std::string text : {"{", R"({"version":1,"solved":[7]})", R"({"version":2})"}) {
    FakeBrowser browser;
    browser.store.values[kStoredTraining] = text;
    Trainee trainee(browser);
    CHECK(trainee.tab.notices().contains("set aside"));
    CHECK(browser.store.read("reversi.aside.1.training") == text);

    browser.store.full = true;
    trainee->openPuzzle(0);
    trainee.win();
    CHECK(trainee.tab.notices().contains("Nothing can be saved"));
    CHECK(trainee->shelfTicks()[0]);
  }
}

TEST_CASE("the backup carries the progress to another device, which keeps its own") {
  FakeBrowser home;
  Trainee atHome(home);
  atHome->openPuzzle(0);
  atHome.win();
  learnError(atHome, smallPuzzles()[1]);
  // Its Train tab has never been shown.
  FakeTab exporting(home);
  const std::string backup = exporting.backup();

  FakeBrowser away;
  Trainee elsewhere(away);
  elsewhere->openPuzzle(2);
  elsewhere.win();
  FakeTab importing(away);
  const std::string before = away.store.values.at(kStoredTraining);
  std::string damaged = backup;
  damaged.replace(damaged.find("tried"), 1, "?");
  CHECK(importing.paste(damaged).contains("“training” cannot be read"));
  CHECK(away.store.values.at(kStoredTraining) == before);

  CHECK(importing.paste(backup).starts_with("The backup has been restored."));
  elsewhere->goBack();
  CHECK(elsewhere->shelfTicks() == std::vector{true, false, true});
  CHECK(elsewhere->menuView().errors.caption == "1 to practise now");
}

}  // namespace
}  // namespace reversi
