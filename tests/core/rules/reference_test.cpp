// The bitboards against rules written the plain way, square by square.
#include "rules/symmetry.hpp"
#include "support/support.hpp"

using namespace reversi;

namespace {

SquareSet plainFlips(const Position& position, Square move) {
  SquareSet flipped;
  if (position.at(move)) return flipped;
  const auto holds = [&](int column, int row, Color color) {
    const int size = position.size();
    return column >= 0 && row >= 0 && column < size && row < size && position.at({column, row}) == color;
  };
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      SquareSet run;
      int column = move.column() + across;
      int row = move.row() + down;
      for (; holds(column, row, opposite(position.toMove())); column += across, row += down) run.insert({column, row});
      if (holds(column, row, position.toMove())) flipped = flipped | run;
    }
  }
  return flipped;
}

/// Returns the legal moves.
SquareSet checkAgainstPlainRules(const Position& position) {
  SquareSet legal;
  SquareSet wrong;
  for (const Square square : position.empties()) {
    const SquareSet flipped = plainFlips(position, square);
    if (!flipped.empty()) legal.insert(square);
    if (position.flips(square) != flipped) wrong.insert(square);
  }
  CAPTURE(position);
  REQUIRE(wrong.empty());
  REQUIRE(position.legalMoves() == legal);
  return legal;
}

}  // namespace

TEST_CASE("seeded random games follow the plain rules on every size") {
  Random random(1);
  int passes = 0;
  for (const int size : kBoardSizes) {
    for (int games = 0; games < 600 / (size * size); ++games) {
      const GameTree game = randomGame(size, random);
      for (const NodeId id : game.pathTo(game.lineEnd())) {
        const auto& node = game[id];
        const Position& before = game[node.parent].position;
        REQUIRE(checkAgainstPlainRules(before).contains(node.move));
        const SquareSet flipped = plainFlips(before, node.move);
        REQUIRE(game.flipped(id) == flipped);
        REQUIRE(node.position.discs(node.mover) == (before.discs(node.mover) | flipped | SquareSet{node.move}));
        REQUIRE(node.position.discs(opposite(node.mover)) == before.discs(opposite(node.mover)) - flipped);
        REQUIRE(node.passFollows == (node.position.toMove() == node.mover));
        if (node.passFollows) {
          ++passes;
          REQUIRE(checkAgainstPlainRules(node.position.afterPass()).empty());
        }
      }
      const Position& end = game[game.lineEnd()].position;
      CHECK(checkAgainstPlainRules(end).empty());
      CHECK(checkAgainstPlainRules(end.afterPass()).empty());
    }
  }
  CHECK(passes > 0);
}

TEST_CASE("the longest lines flip from edge to edge, in every orientation") {
  for (const int size : kBoardSizes) {
    const int last = size - 1;
    ByColor<SquareSet> discs{.black = {{last, 0}, {0, last}, {last, last}}};
    for (int i = 1; i < last; ++i) discs.white = discs.white | SquareSet{{i, 0}, {0, i}, {i, i}};
    for (const Symmetry symmetry : kSymmetries) {
      const Position position = symmetry.apply(Position::fromSetup(size, discs, Color::Black).value());
      checkAgainstPlainRules(position);
      CHECK(position.flips(symmetry.apply(Square(0, 0), size)).count() == 3 * (size - 2));
      CHECK(symmetry.inverse().apply(position).discs(Color::White) == discs.white);
    }
  }
}
