#include <algorithm>
#include <set>

#include "coach/explain/features.hpp"
#include "coach/training/hint_region.hpp"
#include "coach/training/lessons.hpp"
#include "coach/training/personal_puzzle.hpp"
#include "coach/training/problem_run.hpp"
#include "coach/training/puzzles.hpp"
#include "plain_engine.hpp"
#include "support/support.hpp"
#include "text/catalogue.hpp"

namespace reversi::coach {
namespace {

constexpr Time kNow = 1'800'000'000;
constexpr Time kDay = 86'400;

/// A game in which Black's first `errors` moves are blunders, each worse than the last.
Report reportWithErrors(int errors) {
  Random random(2);
  Report report;
  Position position;
  for (int made = 0; made < errors; position = position.after(randomMove(position, random))) {
    auto moves = position.legalMoves().begin();
    const Analysis analysis{.best = {{*moves++}, {1000}}, .played = {{*moves}, {-1000 - 100 * made}}};
    report.moves.push_back(
        {.position = position, .move = *moves, .analysis = analysis, .verdict = verdictOn(position, analysis)});
    made += position.toMove() == Color::Black ? 1 : 0;
  }
  return report;
}

/// A position with six empty squares and exactly one winning move.
Problem smallPuzzle(Random& random) {
  while (true) {
    const GameTree game = randomGame(6, random, 6);
    const Position& position = game[game.lineEnd()].position;
    std::vector<Line> wins;
    for (const Square move : position.legalMoves()) {
      if (const Line line = perfectLine(position, move); line.score.centidiscs > 0) wins.push_back(line);
    }
    if (wins.size() == 1 && position.legalMoves().count() > 1) {
      return Problem::toWin(std::to_string(random.next()), position, wins[0].moves[0], wins[0].score.roundedDiscs(),
                            Difficulty::Hard);
    }
  }
}

void think(ProblemRun& run) {
  while (run.state() == ProblemRun::State::Checking) {
    REQUIRE(run.accept(plainReply(run.request())));
    if (run.state() == ProblemRun::State::Showing) run.advance();
  }
}

TEST_CASE("a better move is the best, or any about as good") {
  using enum ProblemRun::State;
  const Square played = squareAt("f4");
  const Square best = squareAt("d6");
  const Square other = squareAt("f6");
  ProblemRun run(Problem::fromMistake(positionAfter("f5"), played, best));
  const auto tryOther = [&](int loss) {
    run.play(other);
    REQUIRE(run.state() == Checking);
    while (run.needsSearch()) REQUIRE(run.accept({.done = true, .lines = {{{best}, {0}}, {{other}, {-loss}}}}));
    return run.state();
  };
  SUBCASE("the best needs no search") {
    run.play(best);
    CHECK((run.isSolved() && run.isFlawless()));
  }
  SUBCASE("nor does the game's move, and the next try needs no taking back") {
    run.play(played);
    CHECK(run.state() == Refuted);
    CHECK(run.awaitsMove());
    CHECK(tryOther(600) == Refuted);
    CHECK(tryOther(100) == Solved);
    CHECK(!run.isFlawless());
  }
}

TEST_CASE("without a check, no move is refused on a stored estimate or on one search, at any turn") {
  using enum ProblemRun::State;
  const std::vector line{squareAt("f5"), squareAt("d6"), squareAt("c3")};
  ProblemRun run({.best = {line}, .wrong = {{{squareAt("d3")}, {-900}}}, .length = 3, .turns = 2});
  Square other = squareAt("d3");
  SUBCASE("the first") {}
  SUBCASE("a later one") {
    run.play(line[0]);
    run.advance();
    other = squareAt("c5");
  }
  const auto look = [&](int loss) {
    REQUIRE(run.state() == Checking);
    const int depth = run.request().limits.depth.value();
    REQUIRE(run.accept({.done = true, .lines = {{{run.answer()}, {0}}, {{other}, {-loss}}}, .depth = depth}));
    return depth;
  };
  run.play(other);
  const int firstDepth = look(900);
  CHECK(look(50) > firstDepth);
  CHECK((run.state() == Sidetracked && run.isFlawless()));

  run.takeBack();
  run.play(other);
  CHECK(look(900) == firstDepth);
  look(700);
  CHECK(run.state() == Refuted);
  CHECK(run.refutation().value().played.score.centidiscs == -700);
}

TEST_CASE("a hint's region is the smallest that narrows the choice without making it") {
  const auto cornersOf = [](const char* moves, const char* answer) {
    const auto region = HintRegion::narrowing(positionAfter(moves), squareAt(answer));
    return region ? region->topLeft.name() + region->bottomRight.name() : "";
  };
  // Black has c3, c4, c5, c6 and c7.
  CHECK(cornersOf("f5d6", "c6") == "a5d8");
  // White has f4, d6 and f6.
  CHECK(cornersOf("f5", "d6") == "a5h8");
  CHECK(cornersOf("f5", "f4") == "e1h8");
  CHECK(!HintRegion::narrowing(positionOf("-OX--- ------ ------ ------ ------ ---XO- X"), squareAt("a1")));
}

TEST_CASE("a side's worst errors become personal puzzles") {
  const Report report = reportWithErrors(12);
  const auto puzzles = PersonalPuzzle::worstIn(report, Color::Black, true, kNow);
  REQUIRE(puzzles.size() == PersonalPuzzle::kMostPerGame);
  CHECK(puzzles.front().position == report.moves[4].position);
  CHECK(puzzles.back().isDue(kNow));
  CHECK(PersonalPuzzle::load(Json::parse(puzzles.back().save().dump())) == puzzles.back());
}

TEST_CASE("a question returns at growing intervals until it is learnt") {
  Schedule schedule{.due = kNow};
  schedule.record(true, kNow);
  const Schedule waiting = schedule;
  CHECK(!schedule.isDue(kNow + kDay / 2));
  CHECK(schedule.isDue(kNow + kDay));

  schedule.record(true, kNow + 60);
  CHECK(schedule == waiting);
  schedule.record(false, kNow + 120);
  CHECK(schedule.streak == 0);

  std::vector<Time> waits;
  while (!schedule.isLearnt()) {
    waits.push_back((schedule.due - schedule.tried + kDay / 2) / kDay);
    schedule.record(true, schedule.due);
  }
  CHECK(waits == std::vector<Time>{0, 1, 3, 7, 21});
}

TEST_CASE("a due time set by a clock that ran ahead is not believed") {
  constexpr Time kNextYear = kNow + 365 * kDay;
  Schedule schedule{.due = kNextYear};
  SUBCASE("never tried") {}
  SUBCASE("missed") { schedule.record(false, kNextYear); }
  SUBCASE("solved") { schedule.record(true, kNextYear); }
  CHECK(schedule.isDue(kNow));
  schedule.record(true, kNow);
  CHECK(!schedule.isDue(kNow + 60));
  CHECK(schedule.isDue(kNow + 3 * kDay));
}

TEST_CASE("a device whose clock is some minutes behind keeps to the schedule") {
  Schedule schedule;
  schedule.record(true, kNow);
  CHECK(!schedule.isDue(kNow - 600));
}

TEST_CASE("damaged puzzles and lessons are refused, and the place is named") {
  const auto fault = [](const auto& result) { return result ? "" : english()(result.error()); };
  const std::string board = R"("board":"------ ------ --OX-- --XO-- ------ ------ X")";

  const std::string puzzle = R"({"id":"a","size":6,"difficulty":1,"solution":"c2","margin":2,)" + board + "}";
  CHECK(fault(readPuzzles(R"({"version":1,"puzzles":[)" + puzzle + "]}")).empty());
  CHECK(fault(readPuzzles(R"({"version":1,"puzzles":[)" + puzzle + "," + puzzle + "]}")).contains("“puzzles[1]”"));
  CHECK(fault(readPuzzles(R"({"version":1,"puzzles":[]})")).contains("“puzzles”"));
  CHECK(fault(readPuzzles("<html>")).contains("not a JSON object"));

  const auto lesson = [&](const std::string& rest) {
    return fault(readLessons(R"({"version":1,"lessons":[{"id":"a","title":"t","summary":"s","steps":[{)" + board +
                             R"(,"text":"t","success":"s","hint":"h",)" + rest + "}]}]}"));
  };
  CHECK(lesson(R"("accepted":"c2","reply":"b4")").empty());
  CHECK(lesson(R"("accepted":"c2 e4","reply":"b4")").contains("“lessons[0]”"));
  CHECK(lesson(R"("accepted":"c2","marks":"g7")").contains("“lessons[0]”"));
}

TEST_CASE("a puzzle is played out against perfect defence") {
  Random random(8);
  for (int round = 0; round < 8; ++round) {
    const Problem puzzle = smallPuzzle(random);
    ProblemRun run(puzzle);
    run.play(*(puzzle.position.legalMoves() - SquareSet{puzzle.solution()}).begin());
    CHECK(!run.awaitsMove());
    think(run);
    REQUIRE(run.state() == ProblemRun::State::Refuted);
    CHECK(run.refutation().value().played.score.centidiscs <= 0);

    run.takeBack();
    CHECK(run.answer() == puzzle.solution());
    while (run.awaitsMove()) {
      run.play(run.answer());
      think(run);
    }
    CHECK(run.state() == ProblemRun::State::Solved);
    CHECK(run.game()[run.node()].position.margin(run.player()) == puzzle.best.score.roundedDiscs());
    CHECK(std::ranges::count(run.turns(), Found::AfterSlip) == 1);
  }
}

TEST_CASE("puzzles survive their file") {
  Random random(9);
  std::vector<Problem> puzzles;
  while (puzzles.size() < 6) puzzles.push_back(smallPuzzle(random));
  CHECK(readPuzzles(writePuzzles(puzzles)) == puzzles);
}

TEST_CASE("stable discs, frontier discs and regions") {
  const Position position = positionOf("XXXO-- XXO--- XO---- OOOOOO --X--- -XOX-O X");
  const auto squares = [](std::initializer_list<std::string_view> names) {
    SquareSet set;
    for (const auto name : names) set.insert(squareAt(name));
    return set;
  };
  CHECK(stableDiscs(position) == squares({"a1", "b1", "c1", "a2", "b2", "a3", "f6"}));
  CHECK((position.discs(Color::Black) - frontierDiscs(position)) == squares({"a1", "b1", "a2", "a3"}));
  CHECK(emptyRegion(position, squareAt("a6")) == squares({"a5", "b5", "a6"}));
  CHECK(emptyCornerBeside(position, squareAt("e2")) == squareAt("f1"));
  CHECK(!emptyCornerBeside(position, squareAt("e5")));
}

TEST_CASE("a stable disc is never flipped, on any size") {
  Random random(4);
  for (const int size : kBoardSizes) {
    const GameTree game = randomGame(size, random);
    SquareSet stable;
    for (const NodeId node : game.pathTo(game.lineEnd())) {
      REQUIRE((game.flipped(node) & stable).empty());
      stable = stableDiscs(game[node].position);
    }
    CHECK(stable.count() > size * size / 2);
  }
}

}  // namespace
}  // namespace reversi::coach
