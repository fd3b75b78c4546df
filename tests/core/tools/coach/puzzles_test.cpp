#include <algorithm>

#include "coach/training/problem_run.hpp"
#include "fixtures.hpp"
#include "tools/coach/puzzle_miner.hpp"

namespace reversi::coach {
namespace {

std::vector<Problem> shipped() { return readPuzzles(fileBytes(sourcePath("assets/puzzles.json"))).value(); }

TEST_CASE("every shipped puzzle has exactly one winning move") {
  const auto puzzles = shipped();
  CHECK(puzzles.size() >= 300);
  for (const int size : {6, 8, 10}) CHECK(std::ranges::count(puzzles, size, &Problem::size) >= 100);
  for (const Problem& puzzle : puzzles) {
    CAPTURE(puzzle.id);
    const auto lines = analyst().solve(puzzle.position, Task::AllMoves);
    REQUIRE(std::ssize(lines) == puzzle.position.legalMoves().count());
    for (const Line& line : lines) {
      CHECK(line.score.exact);
      CHECK((line.score.centidiscs > 0) == (line.moves[0] == puzzle.solution()));
    }
    CHECK(lines[0].score.roundedDiscs() == puzzle.best.score.roundedDiscs());
  }
}

TEST_CASE("thirty of the puzzles are won by the stated margins against the engine's defence") {
  const auto puzzles = shipped();
  for (std::size_t i = 0; i < puzzles.size(); i += 12) {
    const Problem& puzzle = puzzles[i];
    ProblemRun run(puzzle);
    while (run.awaitsMove()) {
      run.play(run.answer());
      while (run.state() == ProblemRun::State::Checking) {
        REQUIRE(run.accept(analyst().answer(run.request())));
        if (run.state() == ProblemRun::State::Showing) run.advance();
      }
    }
    CHECK(run.state() == ProblemRun::State::Solved);
    CHECK(run.game()[run.node()].position.margin(run.player()) == puzzle.best.score.roundedDiscs());
  }
}

TEST_CASE("mining is seeded, and gives a puzzle of each difficulty") {
  const std::vector<std::string> command{"mine", "--size", "6", "--each", "1", "--seed", "3"};
  const ProgramRun run = runReversi(command);
  const auto puzzles = readPuzzles(run.out).value();
  REQUIRE(puzzles.size() == 4);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    CHECK(puzzles[i].difficulty == static_cast<Difficulty>(i));
    CHECK(puzzleAt(analyst(), puzzles[i].position).value().id == puzzles[i].id);
  }
  CHECK(runReversi(command).out == run.out);
}

}  // namespace
}  // namespace reversi::coach
