#include <unistd.h>

#include <cmath>

#include "notation/board_string.hpp"
#include "support/support.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "tools/engine_support/files.hpp"
#include "tools/match/tally.hpp"

using namespace reversi;

namespace {

const std::string kRandomPlayer = "'" REVERSI_PROGRAM "' gtp --level random --seed 1";

std::string gtp(const std::string& input) { return runReversi({"gtp", "--depth", "2", "--seed", "1"}, input).out; }

/// The moves as GTP commands, without passes.
std::string playCommands(std::string_view moves, int size) {
  const GameTree game = gameOf(moves, size);
  std::string commands = "boardsize " + std::to_string(size) + '\n';
  for (NodeId node = GameTree::kRoot + 1; node <= game.lineEnd(); ++node) {
    commands += "play " + std::string(colorName(game[node].mover)) + ' ' + game[node].move.name() + '\n';
  }
  return commands;
}

ProgramRun matchAgainst(const std::string& opponent) {
  return runReversi({"match", kRandomPlayer, opponent, "--from-start", "--size", "6"});
}

class Folder {
 public:
  Folder() { std::filesystem::create_directories(path_); }
  ~Folder() { std::filesystem::remove_all(path_); }
  std::string operator/(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("reversi-test-" + std::to_string(getpid()));
};

}  // namespace

TEST_CASE("solve prints a move, a pass or no move") {
  const std::string input = writeBoardString(positionAfter(kPerfectSix.substr(0, 62), 6)) +
                            "; F1:+4;\r\n\n% comment\n" +
                            "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X\n" +
                            writeBoardString(positionAfter(kWipeOut));
  const auto run = runReversi({"solve", "-", "--json"}, input);
  const auto lines = split(run.out, '\n');
  REQUIRE(lines.size() == 4);
  CHECK(lines[0].starts_with(R"({"move":"f1","score":-4,"nodes":)"));
  CHECK(lines[1].starts_with(R"({"move":"pass","score":-)"));
  CHECK(lines[2] == R"({"move":null,"score":-64,"nodes":0,"ms":0})");
  CHECK(runReversi({"solve", "-"}, input + "\nXO X").err.starts_with("reversi: line 6: The board has"));
  CHECK(runReversi({"solve", "-"}, "\n").status == 1);
}

TEST_CASE("solve gives the published scores for FFO 1 to 19" * doctest::skip(!referenceData())) {
  const std::string path = *referenceData("endgames/fforum-1-19.obf");
  const std::string published = lowerCase(readFile(path));
  const auto run = runReversi({"solve", path, "--json"});
  const auto results = split(trim(run.out), '\n');
  REQUIRE(results.size() == 19);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Json result = Json::parse(results[i]);
    const std::string_view line = split(published, '\n')[i];
    const std::string_view best = split(split(line, ';')[1], ':')[1];
    CHECK(result["score"].integer() == std::stoi(std::string(best)));
    CHECK(line.contains(*result["move"].string() + ':' + std::string(best) + ';'));
  }
}

TEST_CASE("solve looks no further once it has a wipe-out (FFO 39)" * doctest::skip(!referenceData())) {
  const std::string positions = readFile(*referenceData("endgames/fforum-20-39.obf"));
  const Json result = Json::parse(runReversi({"solve", "-", "--json"}, std::string(split(positions, '\n')[19])).out);
  CHECK(result["score"].integer() == 64);
  CHECK(result["nodes"].integer() < 10'000'000);
}

TEST_CASE("bench ends with a node count that repeats") {
  const auto count = [] {
    const auto run = runReversi({"bench", "--size", "6", "--depth", "4", "--empties", "10"});
    return parseInt(split(trim(run.out), '\n').back()).value_or(0);
  };
  CHECK(count() > 100);
  CHECK(count() == count());
}

TEST_CASE("gtp answers with ids, ignores comments, and stops at quit") {
  CHECK(gtp("7 protocol_version\r\n\n# note\nknown_command undo # yes\nknown_command x\nquit\nname\n") ==
        "=7 2\n\n= true\n\n= false\n\n= \n\n");
  CHECK(gtp("play B F5\nundo\nundo\n") == "= \n\n= \n\n? cannot undo\n\n");
  CHECK(gtp("boardsize 16\nplay b i10\nshowboard\n").contains("\n10 - - - - - - - - X - - - - - - -\n"));
  CHECK(gtp("reg_genmove b\nshowboard\n").contains("black to move"));
  CHECK(gtp("time_settings 60 0 0\ntime_left b 5 0\ngenmove b\nshowboard\n").contains("white to move"));
}

TEST_CASE("gtp refuses malformed lines and carries on") {
  for (const std::string line :
       {"dance", "12", "play", "play b", "play green f5", "play b z99", "play b a1", "play b p16", "play w f4",
        "play b pass", "genmove w", "boardsize 9", "boardsize 99999999999999999999", "time_left b -1 x", "final_score",
        "\xff\xfe", "set_game go"}) {
    CAPTURE(line);
    const std::string out = gtp(line + "\nplay b f5\n");
    CHECK(out.starts_with('?'));
    CHECK(out.ends_with("\n\n= \n\n"));
  }
}

TEST_CASE("gtp takes passes sent or left out, and scores the game") {
  const std::string toPass = playCommands(kBlackPasses, 8);
  CHECK(gtp(toPass + "genmove b\n").ends_with("= pass\n\n"));
  CHECK_FALSE(gtp(toPass + "play b PASS\ngenmove w\n").contains('?'));
  CHECK_FALSE(gtp(toPass + "genmove w\n").contains('?'));
  CHECK(gtp(playCommands(kPerfectSix, 6) + "genmove b\nfinal_score\n").ends_with("= pass\n\n= W+4\n\n"));
}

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

TEST_CASE("training learns, and a resumed run gives the same weights") {
  const Folder folder;
  const auto train = [&](const char* name, const char* rounds) {
    return runReversi({"train", "--size", "6", "--dir", folder / name, "--rounds", rounds, "--games", "150", "--depth",
                       "1", "--solve", "4", "--probcut", "1"});
  };
  CHECK(train("whole", "2").out.contains("round 2/2: 150 games"));
  CHECK(train("parts", "1").out.contains("held out"));
  CHECK(train("parts", "2").out.starts_with("resuming after round 1\nround 2/2"));
  CHECK((readFile(folder / "whole/6.bin") == readFile(folder / "parts/6.bin")));

  const auto run =
      runReversi({"match", "REVERSI_WEIGHTS='" + folder / "whole" + "' '" REVERSI_PROGRAM "' gtp --depth 1 --seed 1",
                  kRandomPlayer, "--size", "6", "--sprt", "0,200", "--from-start"});
  CHECK(run.out.contains("the lead is nearer 200 Elo"));

  writeFile(folder / "parts/6-2.games", "damaged");
  CHECK(train("parts", "3").err.contains("6-2.games is damaged"));
}

TEST_CASE("training carries on from a weights file with nothing lost") {
  const Folder folder;
  const std::string shipped = weightsFolder() / "6.bin";
  const auto train = [&](const char* size) {
    return runReversi({"train", "--size", size, "--dir", folder / "run", "--from", shipped, "--rounds", "1", "--games",
                       "5", "--epochs", "0", "--probcut", "1"});
  };
  CHECK(train("8").err.contains("it is for 6x6, not 8x8"));
  train("6");
  const Weights before = readWeights(shipped, 6);
  const Weights after = readWeights(folder / "run/6.bin", 6);
  CHECK((after.rows == before.rows));
  CHECK((after.heads == before.heads));
}
