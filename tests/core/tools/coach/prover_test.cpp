#include <filesystem>

#include "coach/training/course.hpp"
#include "fixtures.hpp"
#include "support/folder.hpp"
#include "tools/coach/collector.hpp"
#include "tools/coach/edition.hpp"
#include "tools/coach/prover.hpp"

namespace reversi::coach {
namespace {

using Failure = Prover::Failure;

TEST_CASE("the prover passes a move exactly when the scores of all moves give it the lead") {
  Prover prover;
  Random random(5);
  int passed = 0;
  for (int round = 0; round < sampleSize(40, 400); ++round) {
    const GameTree game = randomGame(round % 2 == 0 ? 6 : 8, random, 6 + round % 8);
    const Position& position = game[game.lineEnd()].position;
    if (position.legalMoves().count() < 2) continue;
    const std::vector<Line> lines = analyst().solve(position, Task::AllMoves);
    for (const Square move : position.legalMoves()) {
      for (const int wanted : {Prover::kLeastLead, Prover::kClearLead}) {
        const int lead = leadOf(move, lines) / Score::kPerDisc;
        const auto check = prover.check(position, move, wanted);
        REQUIRE(check.has_value() == (lead >= wanted));
        if (!check) continue;
        ++passed;
        CHECK((check->isProof() && check->lead >= wanted && check->lead <= lead));
      }
    }
  }
  CHECK(passed > 20);
}

TEST_CASE("the prover rejects two answers that a depth of 10 likes, and gives up when its nodes run out") {
  Prover prover;
  const Position draws = positionOf("-O-XXXX- --OOOX-O XXOOXXXO XOXXOXOO XOXXXXXO X-XXXXOO X------O -------- O");
  CHECK(prover.check(draws, squareAt("b2"), Prover::kLeastLead).error() == Failure::Disputed);
  CHECK(prover.check(draws, squareAt("b6"), Prover::kLeastLead, 1000).error() == Failure::TooDear);
  const Position loses = positionOf("-XXXXX-- --XOXX-- OXOXOX-- XOXOXXX- OOOXXOOO OOOOXOOO --XXOO-O -X---OX- X");
  CHECK(prover.check(loses, squareAt("e8"), Prover::kLeastLead).error() == Failure::Disputed);
}

TEST_CASE("before the endgame, a move is confirmed by two deep searches, and a poor one is not") {
  Prover prover;
  const Position position = positionOf("-XXX---- --XO---- OOOOO--- -O-OX--- --OOX--- --OOX--- --O----- -------- X");
  CHECK(prover.check(position, squareAt("c4"), Prover::kClearLead).value().depths == std::vector{22, 23});
  CHECK(prover.check(position, squareAt("d7"), Prover::kClearLead).error() == Failure::Disputed);
}

TEST_CASE("prove records its checks, replaces a wrong puzzle in its place, and goes on from its log") {
  const std::filesystem::path shipped = sourcePath("assets");
  std::vector<Problem> endgames;
  for (Problem problem : Edition::read(shipped).daily) {
    if (problem.position.empties().count() > 8 || problem.turns < 2) continue;
    problem.checks.clear();
    endgames.push_back(problem);
  }
  Edition edition{.rated = {endgames[kDailyFiles]}, .daily = {endgames.begin(), endgames.begin() + kDailyFiles}};
  Problem& wrong = edition.daily[2];
  std::swap(wrong.best, wrong.wrong[0]);
  wrong.turns = wrong.length = 1;
  const Problem spare = endgames.at(kDailyFiles + 1);

  const Folder folder;
  const std::string assets = folder / "assets";
  edition.write(assets);
  std::filesystem::copy_file(shipped / "course.json", assets + "/course.json");
  const std::vector<std::string> command{"prove", "--assets", assets, "--log", folder / "log.jsonl"};
  const ProgramRun first = runReversi(command);
  CHECK(first.status == 1);
  CHECK(first.err == wrong.id + " is disputed, and no spare fits\n");
  CHECK(std::ssize(Edition::read(assets).rated[0].checks) == edition.rated[0].turns);

  edition.write(assets);
  const std::string log = fileBytes(folder / "log.jsonl");
  CHECK(runReversi(command).out == first.out);
  CHECK(fileBytes(folder / "log.jsonl") == log);

  std::ofstream(folder / "spares.jsonl") << Candidate{.problem = spare}.save().dump();
  CHECK(runReversi({"prove", "--assets", assets, "--spares", folder / "spares.jsonl"}).status == 0);
  const Edition mended = Edition::read(assets);
  for (int day = 0; day < kDailyFiles; ++day) CHECK(mended.daily[day].id == (day == 2 ? spare : edition.daily[day]).id);
  CHECK(fileBytes(assets + "/course.json") == fileBytes(shipped / "course.json"));

  std::ofstream(folder / "log.jsonl", std::ios::app) << "{\"question\":";
  CHECK(runReversi(command).err.contains("not a line of the log"));
}

}  // namespace
}  // namespace reversi::coach
