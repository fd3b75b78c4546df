#include "support/support.hpp"

using namespace reversi;

namespace {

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

}  // namespace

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
