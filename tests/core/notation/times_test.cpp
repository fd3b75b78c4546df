#include "notation/times.hpp"

#include "notation/ggf.hpp"
#include "notation/pgn.hpp"
#include "notation/sgf.hpp"
#include "support/support.hpp"

namespace reversi {
namespace {

Game timedGgf(std::string_view text) { return takeGgf(text, 8).record; }
Game timedSgf(std::string_view text) { return takeSgf(text, 8, kMostMoves).record; }
Game timedPgn(std::string_view text) { return takePgn(text, 8).record; }

TEST_CASE("GGF, SGF and PGN carry times out and in, with or without a time control") {
  Game game = Game::of(gameOf(kBlackPasses));
  game.end = game.tree.play(game.end, *game.lastPosition().legalMoves().begin()).value();
  for (int move = 0; move < game.last().number; ++move) game.moveTimes.push_back(move * move * 250 + move % 3);
  for (const auto control : {TimeControl::of(3900, 3), TimeControl::of(60, 0), std::optional<TimeControl>()}) {
    game.timeControl = control;
    CHECK(timedGgf(writeGgf(game, game.end)) == game);
    CHECK(timedSgf(writeSgf(game)) == game);
    CHECK(timedPgn(writePgn(game, game.end)) == game);
  }
}

TEST_CASE("times are read as other programs write them, and a bad one costs nothing") {
  const std::vector times{1500, 62'000};
  CHECK(timedGgf("(;GM[Othello]TI[05:00//02:00]TY[8]B[f5/-0.5/1.5]W[d6//1:02];)").moveTimes == times);
  CHECK(timedSgf("(;GM[2]TM[300];BL[298.5]B[fe];W[df]WL[238])").moveTimes == times);
  const Game pgn = timedPgn("[TimeControl \"300+2\"]\n1. f5 {[%clk 0:05:00.5] Good} d6 {[%clk 0:04:00]} *");
  CHECK(pgn.moveTimes == times);
  CHECK(pgn.tree[pgn.nodeAt(1)].comment == "Good");
  const Game damaged = timedGgf("(;GM[Othello]TI[]TY[8]B[f5//-1]W[d6//99999999999];)");
  CHECK(damaged.moves().size() == 2);
  CHECK(damaged.moveTimes.empty());
}

}  // namespace
}  // namespace reversi
