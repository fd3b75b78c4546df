#include "game/game_kind.hpp"
#include "notation/board_string.hpp"
#include "notation/link.hpp"
#include "notation/openings.hpp"
#include "reading.hpp"
#include "rules/position_key.hpp"

using namespace reversi;

namespace {

constexpr std::array kBothVariants{Rules::anti(), Rules::octagon()};
constexpr std::array kGameFormats{RecordFormat::Transcript, RecordFormat::Ggf, RecordFormat::Sgf, RecordFormat::Pgn};

/// The rest of a random game, from a start of its own.
Game gameFromTheMiddle(Rules rules, Random& random) {
  const Game whole = Game::of(randomGame(rules, random));
  GameTree tree(whole.tree[whole.nodeAt(30)].position);
  const std::vector<Square> moves = whole.moves();
  REQUIRE(tree.play(GameTree::kRoot, std::vector(moves.begin() + 30, moves.end())));
  return Game::of(tree);
}

}  // namespace

TEST_CASE("every format carries a variant out and in") {
  Random random(1);
  for (const Rules rules : kBothVariants) {
    for (const Game& game : {Game::of(randomGame(rules, random)), gameFromTheMiddle(rules, random)}) {
      std::vector texts{writeLink(game)};
      for (const RecordFormat format : kGameFormats) texts.push_back(writeRecord(game, format));
      for (const std::string& text : texts) {
        CAPTURE(text);
        const Game read = recordOf(text);
        CHECK(read.tree.start() == game.tree.start());
        CHECK(read.lastPosition() == game.lastPosition());
      }
      CHECK(recordOf(writeLine(game, game.nodeAt(9), RecordFormat::Obf)).tree.start() ==
            game.tree[game.nodeAt(9)].position);
    }
  }
}

TEST_CASE("a variant's marks are those of GGS and PlayStrategy") {
  const Game anti = Game::of(gameOf(kWipeOut, Rules::anti()));
  CHECK(anti.winner() == Color::White);
  CHECK(writeRecord(anti, RecordFormat::Ggf).contains("RE[-64.000]TY[8a]BO[8 ---"));
  CHECK(writeRecord(anti, RecordFormat::Sgf).contains("SZ[8]RU[anti]RE[W+64]"));
  CHECK(writeRecord(anti, RecordFormat::Pgn).contains("[Result \"0-1\"]\n[Variant \"anti\"]"));
  const std::string cells = std::string(38, '-') + "O*--------*O" + std::string(38, '-');
  CHECK(
      writeRecord(Game::of(gameOf("", Rules::octagon())), RecordFormat::Ggf).contains("TY[88]BO[88 " + cells + " *]"));

  CHECK(outline("(;GM[Othello]TY[s8kar4]B[f5];)") == "anti:f5");
  CHECK(outline("(;GM[Othello]BO[88 " + cells + " *]TY[88]B[g6];)") == "octagon:g6");
  CHECK(outline("(;GM[2]PC[PlayStrategy: x]EV[Rated AntiOthello game]SZ[8];B[fe])") == "anti:f5");
  CHECK(outline("(;GM[2]PC[PlayStrategy: x]EV[Casual Octagon Othello game]SZ[10];B[gf])") == "octagon:g6");
  CHECK(outline("(;GM[2]EV[Antibes Open]SZ[8];B[fe])") == "f5");
  CHECK(outline("[Variant \"Octagon\"]\n\n1. g6 *") == "octagon:g6");
  CHECK(outline("moves,variant\nf5d6c3,anti\nf5d6c3,xot\n") == "anti:f5d6c3 | f5d6c3");
  CHECK(recordOf("[Variant \"anti\"]\n[Result \"20-44\"]\n\n1. f5").winner() == Color::Black);
}

TEST_CASE("a variant that is asked for serves only the games that state none") {
  CHECK(outline("f5d6c3", Rules::anti()) == "anti:f5d6c3");
  CHECK(outline("(;GM[2]SZ[8];B[fe])", Rules::anti()) == "anti:f5");
  CHECK(outline("(;GM[Othello]TY[8]B[f5];)", Rules::anti()) == "f5");
  CHECK(outline("f5d6c3\nanti f5d6c3\nf5d6c4\nOctagon g6g7") == "f5d6c3 | anti:f5d6c3 | f5d6c4 | octagon:g6g7");
  CHECK(outline("Anti doping rules apply\nf5d6c3") == "f5d6c3");
}

TEST_CASE("a board that does not fit its variant is refused with the cause") {
  CHECK(outline("(;GM[Othello]TY[10a];)").contains("Anti is played on 8×8 only, and this board is 10×10"));
  CHECK(outline("(;GM[2]SZ[8]RU[octagon];B[fe])").contains("Octagon is played on 10×10 only"));
  CHECK(outline("(;GM[2]SZ[10]RU[octagon]AB[aa])").contains("outside the board"));
  CHECK(outline("#size=octagon&moves=a1").contains("a1 is not on this board"));
  CHECK_FALSE(readBoardString("octagon X" + std::string(99, '-') + " X"));
}

TEST_CASE("a variant's link has no size that a release without variants could read") {
  CHECK(writeLink(Game::of(gameOf("f5", Rules::anti()))).starts_with("#size=anti&"));
  CHECK(writeLink(Game::of(gameOf("", Rules::octagon()))).starts_with("#size=octagon&"));
}

TEST_CASE("a variant shares no opening name and no key with the standard game") {
  const GameTree anti = gameOf("f5d6c3d3c4", Rules::anti());
  CHECK_FALSE(openingOf(anti, anti.lineEnd()));
  CHECK_FALSE(openingAt(anti[anti.lineEnd()].position));
  CHECK(keyOf(Position::start(Rules::anti())) != keyOf(Position::start(8)));
  CHECK(keyOf(Position::start(Rules::octagon())) != keyOf(Position::start(10)));
}

TEST_CASE("a handicap is known by its start") {
  for (const int size : kBoardSizes) {
    for (const Color side : kColors) {
      for (int corners = 1; corners <= Handicap::kMostCorners; ++corners) {
        const GameKind kind{size, Handicap{side, corners}};
        CHECK((kind.start().discs(side) & kind.rules.corners()).count() == corners);
        CHECK(GameKind::startingAt(kind.start()) == kind);
        CHECK(GameKind::parse(kind.name()) == kind);
        CHECK_FALSE(GameKind::startingAt(kind.start().afterPass()));
      }
    }
  }
  CHECK(GameKind{8, Handicap{Color::White, 2}}.start().at(squareAt("h8")) == Color::White);
  CHECK_FALSE(GameKind::parse("anti-black-1"));
  CHECK_FALSE(GameKind::parse("8-black-5"));
}
