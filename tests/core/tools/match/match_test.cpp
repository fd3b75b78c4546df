#include <cmath>

#include "support/folder.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"
#include "tools/engine_support/files.hpp"
#include "tools/match/tally.hpp"

using namespace reversi;

namespace {

const std::string kRandomPlayer = "'" REVERSI_PROGRAM "' gtp --level random --seed 1";

ProgramRun matchAgainst(const std::string& opponent) {
  return runReversi({"match", kRandomPlayer, opponent, "--from-start", "--size", "6"});
}

}  // namespace

TEST_CASE("a tally gives the score, its interval and the evidence") {
  Tally even;
  for (int i = 0; i < 1000; ++i) even.addPair(i % 2 == 0 ? 2 : -2, i % 4 < 2 ? 2 : -2);
  CHECK(even.score() == 0.5);
  CHECK(even.interval().second == doctest::Approx(0.5 + 1.96 * 0.5 / std::sqrt(2000)).epsilon(0.001));
  CHECK(even.logLikelihoodRatio(0, 20) == doctest::Approx(-3.3).epsilon(0.01));
  Tally sweep;
  for (int i = 0; i < 50; ++i) sweep.addPair(10, 20);
  CHECK(sweep.meanMargin() == 15);
  CHECK(sweep.interval().first == doctest::Approx(0.929).epsilon(0.001));
  CHECK(eloOf(0.75) == doctest::Approx(190.85).epsilon(0.001));
}

TEST_CASE("match plays each opening with both colours, and stops when the test is decided") {
  const Folder folder;
  const std::string engine = "'" REVERSI_PROGRAM "' gtp --depth 2";
  const auto run =
      runReversi({"match", engine, kRandomPlayer, "--size", "6", "--sprt", "0,200", "--record", folder / "games"});
  CHECK(run.status == 0);
  CHECK(run.out.contains("the lead is nearer 200 Elo"));
  const std::string record = readFile(folder / "games");
  const auto games = split(trim(record), '\n');
  REQUIRE(games.size() >= 4);
  CHECK(games.size() < 30);
  CHECK(run.out.contains('\n' + std::to_string(games.size()) + " games: "));
  CHECK(games[0].substr(0, 12) == games[1].substr(0, 12));
  CHECK(games[0].substr(0, 12) != games[2].substr(0, 12));
  for (const auto moves : games) CHECK(positionAfter(moves, 6).isOver());
}

TEST_CASE("match reports an opponent that crashes, babbles, cheats or stays silent") {
  const auto crashed = matchAgainst("exit 3");
  CHECK(crashed.status == 1);
  CHECK(crashed.err.contains("forfeit: exit 3 ended after \"boardsize 6\""));
  CHECK(crashed.out.contains("4 games: +4 =0 -0"));
  CHECK(matchAgainst("echo hello").err.contains("wrote \"hello"));
  CHECK(matchAgainst("while read l; do printf '= a1\\n\\n'; done").err.contains("played \"a1\", which is illegal"));
  CHECK(matchAgainst("while read l; do printf '? no\\n\\n'; done").err.contains("refused \"boardsize 6\": no"));
  CHECK(runReversi({"match", "sleep 60", "sleep 60", "--from-start", "--games", "2", "--timeout-ms", "20"})
            .err.contains("was silent for 20 ms"));
}

TEST_CASE("a pair of games shares the whole of a longer opening") {
  const Folder folder;
  runReversi({"match", kRandomPlayer, kRandomPlayer, "--longer", "6", "--games", "2", "--record", folder / "games"});
  const std::string record = readFile(folder / "games");
  const std::string second = record.substr(record.find('\n') + 1);
  CHECK(record.substr(0, 28) == second.substr(0, 28));
  CHECK_FALSE(record.starts_with(second));
}
