#include "support/support.hpp"

using namespace reversi;

namespace {

ProgramRun playBothSides(std::string_view moves, int size) {
  const GameTree game = gameOf(moves, size);
  std::string input;
  for (const Square move : game.movesTo(game.lineEnd())) input += move.name() + '\n';
  return runReversi({"play", "--size", std::to_string(size), "--black", "human", "--white", "human"}, input);
}

}  // namespace

TEST_CASE("play asks for what the flags leave out, and again after a bad answer") {
  const auto run = runReversi({"play", "--seed", "1"}, "7\n6\npurple\nwhite\n");
  CHECK(run.status == 0);
  CHECK(run.out.contains("\"7\" is not one of the sizes."));
  CHECK(run.out.contains("\"purple\" is not one of the colours."));
  CHECK(run.out.contains("     a   b   c   d   e   f\n   +---+---+---+---+---+---+\n 1 |"));
  CHECK(run.out.contains("Turn 2: White to move.\nWhite's move ("));
  CHECK(run.out.ends_with("Goodbye.\n"));
}

TEST_CASE("play takes a square in three spellings, and says why it refuses one") {
  for (const char* move : {"d3\n", "D3\r\n", " d 3 "}) {
    const auto run = runReversi({"play", "--size", "8", "--black", "human"}, std::string("zz\nd4\na1\npass\n") + move);
    CHECK(run.out.contains("\"zz\" is not a square."));
    CHECK(run.out.contains("d4 is already taken."));
    CHECK(run.out.contains("a1 would flip nothing."));
    CHECK(run.out.contains("You may pass only when you have no move."));
    CHECK(run.out.contains("Black plays d3 and flips d4.\n"));
    CHECK(run.out.contains("Black (X) 4, White (O) 1\n"));
  }
}

TEST_CASE("play shows passes and the result") {
  CHECK(playBothSides(kBlackPasses, 8).out.contains("Black has no move and passes.\nTurn 17: White to move."));
  CHECK(playBothSides(kPerfectSix, 6).out.ends_with("Game over. White wins 20-16.\n"));
  CHECK(playBothSides(kWipeOut, 8).out.ends_with("Black wins 13-0 (official score 64-0).\n"));
}

TEST_CASE("a seed repeats a game") {
  const auto play = [](const char* seed) {
    return runReversi({"play", "--size", "16", "--black", "random", "--white", "random", "--seed", seed}).out;
  };
  CHECK(play("5").contains("Game over."));
  CHECK(play("5") == play("5"));
  CHECK(play("5") != play("6"));
}

TEST_CASE("levels and Max play") {
  const auto play = [](const char* black, const char* white) {
    return runReversi({"play", "--size", "8", "--black", black, "--white", white, "--seed", "1", "--time-ms", "1"}).out;
  };
  CHECK(play("7", "random").contains("Black wins"));
  CHECK(play("1", "7").contains("White wins"));
  CHECK(play("max", "3").contains("Game over."));
}

TEST_CASE("perft prints the count alone on the last line") {
  CHECK(runReversi({"perft", "--depth", "6"}).out.ends_with("\n8200\n"));
  CHECK(runReversi({"perft", "--depth", "6", "--size", "6"}).out.ends_with("\n7604\n"));
  CHECK(runReversi({"perft", "--depth", "4", "--board", "--OO----OO-X-OOOOX--OOOX---O-----O-- X"})
            .out.ends_with("\n690\n"));
}

TEST_CASE("bad arguments fail with their cause") {
  const auto errorOf = [](std::vector<std::string> arguments) {
    const auto run = runReversi(std::move(arguments));
    CHECK(run.status != 0);
    CHECK(run.out.empty());
    return run.err;
  };
  CHECK(errorOf({"play", "--size", "9"}).contains("--size: 9 not in {6,8,10"));
  CHECK(errorOf({"play", "--black", "11"}).contains("expected human, random"));
  CHECK(errorOf({"perft"}).contains("--depth is required"));
  CHECK(errorOf({"perft", "--depth", "1", "--board", "XO"}).contains("The board has 2 cells"));
  CHECK(errorOf({"dance"}).contains("dance"));
  CHECK(errorOf({}).contains("perft"));
}

TEST_CASE("--help and --version") {
  CHECK(runReversi({"--help"}).out.contains("Play a game in the terminal"));
  CHECK(runReversi({"--version"}).out.starts_with("reversi 1."));
}
