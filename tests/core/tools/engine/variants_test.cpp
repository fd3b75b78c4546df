#include "support/support.hpp"

using namespace reversi;

TEST_CASE("solve scores a variant for its own winner") {
  const std::string lastMove = "-OX" + std::string(61, 'X') + " X\n";
  CHECK(runReversi({"solve", "-"}, lastMove).out.starts_with("a1 +64"));
  CHECK(runReversi({"solve", "-", "--variant", "anti"}, lastMove).out.starts_with("a1 -64"));
  CHECK(runReversi({"solve", "-"}, "anti " + lastMove).out.starts_with("a1 -64"));
  CHECK(
      runReversi({"solve", "-", "--variant", "octagon"}, "-O" + std::string(86, 'X') + " X").out.starts_with("c1 +88"));
  CHECK(runReversi({"solve", "-", "--variant", "octagon"}, lastMove).err.contains("10×10 only"));
}

TEST_CASE("gtp plays a variant, on its own size only") {
  std::string commands = "boardsize 10\nboardsize 8\nclear_board\n";
  for (std::size_t move = 0; move < kWipeOut.size() / 2; ++move) {
    commands += (move % 2 == 0 ? "play b " : "play w ") + std::string(kWipeOut.substr(2 * move, 2)) + '\n';
  }
  const std::string anti = runReversi({"gtp", "--variant", "anti"}, commands + "final_score\n").out;
  CHECK(anti.starts_with("? unacceptable size"));
  CHECK(anti.ends_with("= W+64\n\n"));

  const std::string octagon =
      runReversi({"gtp", "--variant", "octagon", "--level", "5"}, "clear_board\nplay b b1\ngenmove b\n").out;
  CHECK(octagon.contains("b1 is not on this board"));
  CHECK(std::ranges::count(octagon, '?') == 1);
}
