#include "coach/training/repertoire.hpp"

#include "support/support.hpp"

namespace reversi::coach {
namespace {

Repertoire::Prepared preparedAs(Color side, std::string_view moves) {
  const GameTree tree = gameOf(moves);
  return {side, OpeningLine::to(tree, tree.lineEnd()).value()};
}

TEST_CASE("a line is kept once, in any orientation, and gives way to one that continues it") {
  Repertoire repertoire;
  repertoire.insert(preparedAs(Color::Black, "d3c5f6"));
  CHECK(repertoire.outcomeOfAdding(preparedAs(Color::Black, "f5d6c3")) == Repertoire::Added::Known);
  CHECK(repertoire.outcomeOfAdding(preparedAs(Color::Black, "f5d6")) == Repertoire::Added::Known);
  const Repertoire::Prepared longer = preparedAs(Color::Black, "f5d6c3d3c4");
  CHECK(repertoire.outcomeOfAdding(longer) == Repertoire::Added::New);
  CHECK(repertoire.linesContinuedBy(longer) == repertoire.lines());
  repertoire.insert(longer);
  repertoire.erase("black/8/f5d6c3");
  CHECK(repertoire.lines() == std::vector{longer});
  CHECK(repertoire.movesFrom(positionAfter("c4e3"), Color::Black) == SquareSet{squareAt("f6")});
  CHECK(repertoire.movesFrom(positionAfter("c4e3"), Color::White).empty());
}

TEST_CASE("lines of every size are turned to one orientation, and can be played again") {
  Random random(3);
  for (const int size : kBoardSizes) {
    const GameTree game = randomGame(size, random);
    const auto lines = OpeningLine::allIn(game);
    REQUIRE(lines.size() == 1);
    const GameTree played = lines[0].played();
    CHECK(played[played.lineEnd()].number == std::min(OpeningLine::kMostMoves, game[game.lineEnd()].number));
    CHECK(OpeningLine::allIn(played) == lines);
  }
}

TEST_CASE("each own move is due at first, and then follows the schedule") {
  Repertoire repertoire;
  repertoire.insert(preparedAs(Color::Black, "f5d6c3d3c4"));
  repertoire.insert(preparedAs(Color::Black, "f5d6c3g5c6"));
  CHECK(repertoire.dueCount(0) == 3);
  for (const auto& [moves, right] : {std::pair{"d3c5", true}, {"f5d6c3d3", true}, {"f5d6c3g5", false}}) {
    Schedule schedule;
    schedule.record(right, 0);
    repertoire.setSchedule(Repertoire::nameOf(positionAfter(moves)), schedule);
  }
  CHECK(repertoire.dueCount(599) == 0);
  CHECK(repertoire.leadsToDue(positionAfter("f5d6c3g5"), Color::Black, 600));
  CHECK(!repertoire.leadsToDue(positionAfter("f5d6c3d3"), Color::Black, 600));
  CHECK(repertoire.dueCount(86'400) == 3);
}

}  // namespace
}  // namespace reversi::coach
