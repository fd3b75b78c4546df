#include "notation/link.hpp"

#include "notation/board_string.hpp"
#include "support/support.hpp"
#include "text/catalogue.hpp"

using namespace reversi;

namespace {

std::string faultOf(std::string_view fragment) {
  const auto link = readLink(fragment);
  return link ? "no fault" : english()(link.error());
}

}  // namespace

TEST_CASE("a link gives the size, the players and the moves") {
  const Link link = readLink("#size=10&black=human&white=random&moves=e4F4&utm_source=chat").value();
  CHECK(link.game[link.game.lineEnd()].position == positionAfter("e4f4", 10));
  CHECK(link.players.black == Seat::human());
  CHECK(link.players.white == Player{Level::random()});
  CHECK(writeLink(link) == "#size=10&black=human&white=random&moves=e4f4");
}

TEST_CASE("every part of a link is optional") {
  CHECK(readLink("#moves=").value().game.start() == Position());
  CHECK(isGameLink("#white=3"));
  CHECK(!isGameLink("#section"));
  CHECK(!isGameLink(""));
}

TEST_CASE("links round-trip on every size, also from another start") {
  Random random(3);
  for (const int size : kBoardSizes) {
    const GameTree whole = randomGame(size, random);
    const auto moves = whole.movesTo(whole.lineEnd());
    Link link{.game = GameTree(whole.start().after(moves[0])), .resigned = Color::White};
    for (std::size_t i = 1; i < moves.size(); ++i) REQUIRE(link.game.play(link.game.lineEnd(), moves[i]));
    const Link read = readLink(writeLink(link)).value();
    CHECK(read.game.start() == link.game.start());
    CHECK(read.game[read.game.lineEnd()].position == whole[whole.lineEnd()].position);
    CHECK(read.resigned == Color::White);
  }
}

TEST_CASE("the space in a linked board may be written in any way") {
  const std::string cells = writeBoardString(Position::start(6)).substr(0, 36);
  for (const char* side : {" O", "%20O", "+O", "O"}) {
    CHECK(readLink("board=" + cells + side).value().game.start() == Position::start(6).afterPass());
  }
}

TEST_CASE("a bad link names its fault") {
  CHECK(faultOf("size=7").starts_with("“7” is not a board size."));
  CHECK(faultOf("white=robot").starts_with("“robot” is not a player."));
  CHECK(faultOf("resigned=me").starts_with("“me” is not a side"));
  CHECK(faultOf("moves=f5f5") == "Move 2: f5 is already taken.");
  CHECK(faultOf("moves=f5k12") == "Move 2: k12 is not on this board.");
  CHECK(faultOf("moves=f5z9d6") == "Move 2: “z9” is not a square.");
  CHECK(faultOf("moves=f5%ff%") == "Move 2: “?%” is not a square.");
  CHECK(faultOf("size=8&size=8") == "“size” is given twice.");
  CHECK(faultOf("board=XO-").starts_with("The board has 3 cells"));
  CHECK(faultOf("board=XO?").starts_with("The board has a cell that is not"));
  CHECK(faultOf("board=" + std::string(37, '-')) == "The board's side to move must be X or O.");
  CHECK(faultOf("size=8&board=" + std::string(36, '-')) == "The size is given as 8, but the board is 6×6.");
}
