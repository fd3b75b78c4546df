#include <map>

#include "rules/player.hpp"
#include "rules/symmetry.hpp"
#include "support/support.hpp"

using namespace reversi;

TEST_CASE("the official start") {
  const Position start;
  CHECK(start.toMove() == Color::Black);
  CHECK(start.discs(Color::Black) == SquareSet{squareAt("d5"), squareAt("e4")});
  CHECK(start.legalMoves() == SquareSet{squareAt("d3"), squareAt("c4"), squareAt("f5"), squareAt("e6")});
  for (std::size_t i = 0; i < kSymmetries.size(); ++i) CHECK((kSymmetries[i].apply(start) == start) == (i < 4));
}

TEST_CASE("squares are read strictly") {
  CHECK(Square::parse("P16") == Square(15, 15));
  CHECK(squareAt("a10").name() == "a10");
  for (const char* text : {"", "a", "a0", "a01", "a17", "q1", "1a", "d3 ", "d-3", "{1", "a99999999999"}) {
    CHECK_MESSAGE(!Square::parse(text), text);
  }
}

TEST_CASE("a side without a move passes, and the game goes on") {
  const GameTree black = gameOf(kBlackPasses);
  const auto& last = black[black.lineEnd()];
  CHECK(last.passFollows);
  CHECK(last.position.toMove() == Color::White);
  CHECK(last.position.count(Color::Black) == 17);
  CHECK(last.position.count(Color::White) == 3);

  const Position white =
      positionAfter("f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3");
  CHECK(white.afterPass().mustPass());
  CHECK(white.toMove() == Color::Black);
  CHECK(white.count(Color::Black) == 27);
  CHECK(white.count(Color::White) == 20);

  const Position start = positionOf("OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X");
  CHECK(start.mustPass());
  CHECK(!start.isOver());
  CHECK(GameTree(start)[GameTree::kRoot].position.toMove() == Color::White);
}

TEST_CASE("a turn includes the pass that it forces, but none at the end of the game") {
  CHECK(Position().afterTurn(squareAt("f5")) == Position().after(squareAt("f5")));
  const Position beforePass = positionAfter(kBlackPasses.substr(0, 30));
  CHECK(beforePass.afterTurn(squareAt("f8")) == beforePass.after(squareAt("f8")).afterPass());
  const Position beforeEnd = positionAfter(kWipeOut.substr(0, 16));
  CHECK(beforeEnd.afterTurn(squareAt("c5")) == beforeEnd.after(squareAt("c5")));
}

TEST_CASE("empty squares go to the winner, and are shared in a draw") {
  const Position wipeOut = positionAfter(kWipeOut);
  CHECK(wipeOut.isOver());
  CHECK(wipeOut.count(Color::Black) == 13);
  CHECK(wipeOut.officialScore() == ByColor<int>{64, 0});
  CHECK(wipeOut.margin(Color::White) == -64);
  CHECK(positionAfter(kPerfectSix, 6).officialScore() == ByColor<int>{16, 20});

  const Position draw = positionOf("X----------------------------------O X");
  CHECK(draw.isOver());
  CHECK(!draw.leader());
  CHECK(draw.officialScore() == ByColor<int>{18, 18});
}

TEST_CASE("an illegal move has a reason") {
  const Position start;
  CHECK(start.whyIllegal(squareAt("i1")) == Illegal::OffBoard);
  CHECK(start.whyIllegal(squareAt("d4")) == Illegal::Occupied);
  CHECK(start.whyIllegal(squareAt("c3")) == Illegal::FlipsNothing);
  CHECK(!start.whyIllegal(squareAt("d3")));
  CHECK(positionAfter(kWipeOut).whyIllegal(squareAt("a1")) == Illegal::GameOver);
}

TEST_CASE("a set-up is validated") {
  const SquareSet far{squareAt("g7")};
  CHECK(Position::fromSetup(7, {}, Color::Black).error() == SetupError::UnsupportedSize);
  CHECK(Position::fromSetup(6, {far, {}}, Color::Black).error() == SetupError::DiscOffBoard);
  CHECK(Position::fromSetup(8, {far, far}, Color::Black).error() == SetupError::SquareHeldTwice);
}

TEST_CASE("the random player is uniform and repeatable") {
  const Position position = positionAfter("f5");
  Random random(7);
  std::map<Square, int> picks;
  for (int i = 0; i < 3000; ++i) ++picks[randomMove(position, random)];
  CHECK(picks.size() == 3);
  for (const auto& pick : picks) CHECK(std::abs(pick.second - 1000) < 80);
  CHECK(Random(0).next() == 0xe220a8397b1dcdaf);
}

TEST_CASE("levels' names read back") {
  for (const char* name : {"random", "1", "10", "max"}) CHECK(Level::parse(name).value().name() == name);
  for (const char* name : {"", "0", "11", "01", "robot"}) CHECK(!Level::parse(name));
}

TEST_CASE("variations are added, promoted and removed") {
  GameTree game = gameOf("f5d6c3");
  const NodeId first = game[GameTree::kRoot].children.front();
  CHECK(game.play(GameTree::kRoot, squareAt("f5")) == first);
  const NodeId mainEnd = game.lineEnd();
  const NodeId variation = game.play(first, squareAt("f6")).value();
  CHECK(game.lineEnd() == mainEnd);
  game.promote(variation);
  CHECK(game.movesTo(game.lineEnd()) == std::vector{squareAt("f5"), squareAt("f6")});
  game.remove(variation);
  CHECK(game.lineEnd() == mainEnd);
  game.truncate(first);
  CHECK(game.lineEnd() == first);
}
