#include <algorithm>
#include <map>

#include "coach/training/problem_run.hpp"
#include "fixtures.hpp"
#include "support/folder.hpp"
#include "text/strings.hpp"
#include "tools/coach/puzzle_miner.hpp"

namespace reversi::coach {
namespace {

const std::vector<Problem>& shipped() {
  static const auto puzzles = readPuzzles(fileBytes(sourcePath("assets/") + kEndgamesFile)).value();
  return puzzles;
}

TEST_CASE("there are 1,000 endgames on 8x8, with every number of empty squares from 4 to 20") {
  std::map<int, int> byEmpties;
  for (const Problem& puzzle : shipped()) {
    if (puzzle.size() == 8) ++byEmpties[puzzle.position.empties().count()];
  }
  CHECK(std::ranges::count(shipped(), 8, &Problem::size) >= 1000);
  CHECK(byEmpties.size() == 17);
  CHECK(byEmpties.rbegin()->first == 20);
  for (const int size : {6, 10}) CHECK(std::ranges::count(shipped(), size, &Problem::size) >= 100);
}

TEST_CASE("the endgames of the earlier releases keep their numbers") {
  const Json released = Json::parse(fileBytes(sourcePath("tests/fixtures/release-2/puzzle-ids.json")));
  std::map<std::pair<int, Difficulty>, int> onShelf;
  std::vector<std::string> firstThirty;
  for (const Problem& puzzle : shipped()) {
    if (puzzle.difficulty != Difficulty::Master && ++onShelf[{puzzle.size(), puzzle.difficulty}] <= 30)
      firstThirty.push_back(puzzle.id);
  }
  CHECK(join(firstThirty, " ") == released["endgames"].string());
}

TEST_CASE("every shipped puzzle has exactly one winning move") {
  int masters = 0;
  for (const Problem& puzzle : shipped()) {
    if (puzzle.difficulty == Difficulty::Master && masters++ % sampleSize(40, 1) != 0) continue;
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

TEST_CASE("a sample of the puzzles is won by the stated margins against the engine's defence") {
  const auto& puzzles = shipped();
  for (std::size_t i = 0; i < puzzles.size(); i += 45) {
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
  REQUIRE(puzzles.size() == kDifficultyCount);
  Prover prover;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    CHECK(puzzles[i].difficulty == static_cast<Difficulty>(i));
    CHECK(puzzleAt(analyst(), prover, puzzles[i].position).value().id == puzzles[i].id);
  }
  CHECK(runReversi(command).out == run.out);

  const Folder folder;
  std::ofstream(folder / "kept.json") << run.out;
  const auto more = readPuzzles(runReversi({"mine", "--size", "6", "--each", "2", "--keep", folder / "kept.json"}).out);
  for (std::size_t i = 0; i < puzzles.size(); ++i) CHECK(more.value().at(2 * i) == puzzles[i]);
}

}  // namespace
}  // namespace reversi::coach
