#include "support/folder.hpp"
#include "support/support.hpp"
#include "tools/engine_support/files.hpp"

using namespace reversi;

TEST_CASE("fitting learns, and a resumed run gives the same weights") {
  const Folder folder;
  const auto fit = [&](const char* name, const char* rounds) {
    return runReversi({"fit", "--size", "6", "--dir", folder / name, "--rounds", rounds, "--games", "150", "--depth",
                       "1", "--solve", "4", "--probcut", "1"});
  };
  CHECK(fit("whole", "2").out.contains("round 2/2: 150 games"));
  CHECK(fit("parts", "1").out.contains("held out"));
  CHECK(fit("parts", "2").out.starts_with("resuming after round 1\nround 2/2"));
  CHECK((readFile(folder / "whole/6.bin") == readFile(folder / "parts/6.bin")));

  const std::string gtp = "'" REVERSI_PROGRAM "' gtp --seed 1";
  const auto run = runReversi({"match", "REVERSI_WEIGHTS='" + folder / "whole" + "' " + gtp + " --depth 1",
                               gtp + " --level random", "--size", "6", "--sprt", "0,200", "--from-start"});
  CHECK(run.out.contains("the lead is nearer 200 Elo"));

  writeFile(folder / "parts/6-2.games", "damaged");
  CHECK(fit("parts", "3").err.contains("6-2.games is damaged"));
}

TEST_CASE("fitting carries on from a weights file with nothing lost") {
  const Folder folder;
  const std::string shipped = weightsFolder() / "6.bin";
  const auto fit = [&](const char* size) {
    return runReversi({"fit", "--size", size, "--dir", folder / "run", "--from", shipped, "--rounds", "1", "--games",
                       "5", "--epochs", "0", "--probcut", "1"});
  };
  CHECK(fit("8").err.contains("it is for 6x6, not 8x8"));
  fit("6");
  const Weights before = readWeights(shipped, 6);
  const Weights after = readWeights(folder / "run/6.bin", 6);
  CHECK((after.rows == before.rows));
  CHECK((after.heads == before.heads));
}

TEST_CASE("a corpus resumes, and fit learns from it and measures against a yardstick") {
  const Folder folder;
  const auto play = [&](const char* name, const char* parts) {
    return runReversi({"corpus", "--size", "6", "--dir", folder / name, "--parts", parts, "--games", "20", "--depth",
                       "2", "--solve", "6"});
  };
  play("whole", "2");
  play("parts", "1");
  CHECK(play("parts", "2").out == "part 2/2\n");
  CHECK((readFile(folder / "whole/6-2.games") == readFile(folder / "parts/6-2.games")));
  CHECK((readFile(folder / "whole/6-1.games") != readFile(folder / "whole/6-2.games")));

  runReversi({"yardstick", folder / "solved", "--size", "6", "--grow", "2", "--empties", "14"});
  const auto fit = [&](const char* corpus, const char* rounds) {
    return runReversi({"fit", "--size", "6", "--dir", folder / "run", "--corpus", folder / corpus, "--yardstick",
                       folder / "solved", "--rounds", rounds, "--probcut", "1"});
  };
  CHECK(fit("whole", "1").out.contains("against the yardstick"));
  CHECK(fit("whole", "2").out.starts_with("resuming after round 1\nround 2/2: error"));
  CHECK(fit("missing", "3").err.contains("too few games"));
}
