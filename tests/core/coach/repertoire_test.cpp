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
  CHECK(repertoire.add(preparedAs(Color::Black, "d3c5f6")) == Repertoire::Added::New);
  CHECK(repertoire.add(preparedAs(Color::Black, "f5d6c3")) == Repertoire::Added::Known);
  CHECK(repertoire.add(preparedAs(Color::Black, "f5d6c3d3c4")) == Repertoire::Added::New);
  CHECK(repertoire.add(preparedAs(Color::Black, "f5d6")) == Repertoire::Added::Known);
  REQUIRE(repertoire.lines().size() == 1);
  CHECK(repertoire.lines()[0].line.moves == "f5d6c3d3c4");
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

TEST_CASE("a move that was rehearsed with the clock a year ahead is due once the clock is corrected") {
  constexpr Time kYear = Time{365} * 86'400;
  const GameTree game = gameOf("f5d6");
  Repertoire ahead;
  ahead.add({Color::White, *OpeningLine::to(game, game.lineEnd())});
  ahead.recordAttempt(positionAfter("f5"), true, 2 * kYear);
  CHECK(ahead.dueCount(2 * kYear) == 0);
  CHECK(ahead.dueCount(kYear) == 1);

  Repertoire corrected = ahead;
  corrected.recordAttempt(positionAfter("f5"), true, kYear);
  corrected.merge(ahead);
  CHECK(corrected.dueCount(kYear) == 0);
}

TEST_CASE("each own move is due at first, and then follows the schedule") {
  Repertoire repertoire;
  repertoire.add(preparedAs(Color::Black, "f5d6c3d3c4"));
  repertoire.add(preparedAs(Color::Black, "f5d6c3g5c6"));
  CHECK(repertoire.dueCount(0) == 3);
  repertoire.recordAttempt(positionAfter("d3c5"), true, 0);
  repertoire.recordAttempt(positionAfter("f5d6c3d3"), true, 0);
  repertoire.recordAttempt(positionAfter("f5d6c3g5"), false, 0);
  CHECK(repertoire.dueCount(599) == 0);
  CHECK(repertoire.leadsToDue(positionAfter("f5d6c3g5"), Color::Black, 600));
  CHECK(!repertoire.leadsToDue(positionAfter("f5d6c3d3"), Color::Black, 600));
  CHECK(repertoire.dueCount(86'400) == 3);
}

TEST_CASE("copies merge alike in either order, and an old one does not bring a removed line back") {
  Repertoire phone;
  phone.add(preparedAs(Color::White, "f5f6e6f4"));
  const Repertoire backup = Repertoire::load(phone.save()).value();
  Repertoire desk = backup;
  phone.remove(preparedAs(Color::White, "f5f6e6f4"));
  desk.add(preparedAs(Color::White, "f5d6c3d3"));
  desk.recordAttempt(positionAfter("f5"), true, 5);

  Repertoire first = phone;
  first.merge(desk);
  first.merge(backup);
  desk.merge(phone);
  CHECK(first.save().dump() == desk.save().dump());
  CHECK(first.lines() == std::vector{preparedAs(Color::White, "f5d6c3d3")});
  CHECK(Repertoire::load(first.save()).value().dueCount(6) == 1);
}

TEST_CASE("a damaged repertoire is refused") {
  for (const char* text :
       {R"({"version":1,"lines":[{"black":true,"size":8,"moves":"f5a1","revision":1}],"schedules":[]})",
        R"({"version":1,"lines":[{"black":true,"size":7,"moves":"f5d6","revision":1}],"schedules":[]})",
        R"({"version":1,"lines":[],"schedules":[{"position":"?","streak":0,"due":0,"tried":0}]})",
        R"({"version":2,"lines":[],"schedules":[]})", R"({"version":1})"}) {
    CHECK_MESSAGE(!Repertoire::load(Json::parse(text)), text);
  }
}

}  // namespace
}  // namespace reversi::coach
