#include "tools/fit/yardstick.hpp"
#include "support/folder.hpp"
#include "support/support.hpp"
#include "tools/engine_support/files.hpp"
#include "tools/engine_support/local_engine.hpp"

using namespace reversi;

TEST_CASE("a yardstick grown in steps is the one grown at once, and its scores are exact") {
  const Folder folder;
  const auto grow = [&](const char* name, const char* count) {
    return runReversi({"yardstick", folder / name, "--grow", count, "--empties", "14"}).out;
  };
  grow("steps", "1");
  grow("steps", "3");
  CHECK(grow("once", "3").contains("14-14          3"));
  CHECK(readFile(folder / "steps") == readFile(folder / "once"));
  for (const SolvedPosition& solved : readYardstick(folder / "once", 8)) {
    CHECK(LocalEngine().search({.position = solved.position}).lines.at(0).score == Score{100 * solved.discs, true});
  }
}

TEST_CASE("the yardstick's report gives the mean error and the signed bias") {
  const Folder folder;
  // Every search sees this wipe-out, so it is 4 above the first score and 2 below the second.
  const Position position = positionAfter(kWipeOut.substr(0, 16));
  writeFile(folder / "wrong",
            yardstickLine({position, squareAt("c5"), 60}) + yardstickLine({position, squareAt("c5"), 66}));
  CHECK(runReversi({"yardstick", folder / "wrong"}).out.ends_with("3.00 +1.00 ±4.16\n"));
}

TEST_CASE("a faulty yardstick is refused, with its line") {
  const Folder folder;
  const std::string good = yardstickLine({Position(), squareAt("f5"), 0});
  for (const std::string& bad : {good.substr(0, 70), yardstickLine({Position(), squareAt("a1"), 0}), std::string("\n"),
                                 yardstickLine({Position::start(6), squareAt("c2"), -4})}) {
    writeFile(folder / "faulty", good + bad);
    CHECK(runReversi({"yardstick", folder / "faulty"}).err.contains("line 2 of"));
  }
  CHECK(runReversi({"yardstick", folder / "missing"}).status == 1);
}
