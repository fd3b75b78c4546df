#include <array>

#include "reading.hpp"

using namespace reversi;

namespace {

std::string hostileText(Random& random) {
  constexpr std::array kPieces{"]",  "[", "\\",  "\"",  "\"]",      ";)",    "(;GM[2]", "<img src=x>", "{", "}",
                               "a1", "%", "%5D", "Zoë", "黒（Ａ）", "[X \"", "😀",      " ",           "\t"};
  std::string text;
  for (int count = random.below(5); count > 0; --count) text += kPieces[random.below(kPieces.size())];
  return text;
}

/// Crowded boards bring passes, at the start too.
Position randomStart(int size, Random& random) {
  ByColor<SquareSet> discs;
  const int blackShare = 1 + random.below(9);
  for (const Square square : SquareSet::board(size)) {
    if (random.below(size * size) >= 8)
      discs[random.below(10) < blackShare ? Color::Black : Color::White].insert(square);
  }
  return Position::fromSetup(size, discs, kColors[random.below(2)]).value();
}

/// It stops at half of the passes, so that some lines end with one.
NodeId playOn(GameTree& game, NodeId node, int moves, Random& random) {
  for (; moves > 0 && !game[node].position.isOver(); --moves) {
    if (game[node].passFollows && random.below(2) == 0) break;
    node = game.play(node, randomMove(game[node].position, random)).value();
  }
  return node;
}

Game randomRecord(int size, bool customStart, Random& random) {
  Game record{.tree = GameTree(customStart ? randomStart(size, random) : Position::start(size)),
              .names = {hostileText(random), hostileText(random)},
              .date = std::array{"", "1977", "2024-02", "2024-02-29", "last May"}[random.below(5)],
              .event = hostileText(random)};
  record.end = playOn(record.tree, GameTree::kRoot, random.below(2 * size * size), random);
  if (!record.isFinished() && random.below(2) == 0) {
    record.ending = Ending{static_cast<Ending::Reason>(random.below(3)), kColors[random.below(2)]};
    if (record.ending->reason == Ending::Reason::Other && random.below(2) == 0) record.ending->winner.reset();
  }
  return record;
}

}  // namespace

TEST_CASE("GGF, SGF and PGN keep a game on every size") {
  Random random(1);
  int finalPasses = 0;
  int openingPasses = 0;
  for (const int size : kBoardSizes) {
    for (int i = 0; i < 24; ++i) {
      const Game record = randomRecord(size, i >= 4, random);
      finalPasses += record.tree[record.tree.lineEnd()].passFollows ? 1 : 0;
      openingPasses += record.tree.start().mustPass() ? 1 : 0;
      for (const RecordFormat format : {RecordFormat::Ggf, RecordFormat::Sgf, RecordFormat::Pgn}) {
        const std::string text = writeRecord(record, format);
        CAPTURE(text);
        const auto games = readAll({text + text});
        REQUIRE(games.size() == 2);
        CHECK_FALSE(games[1].fault);
        CHECK(games[1].record == record);
      }
      CHECK(recordOf(writeRecord(record, RecordFormat::Obf)).lastPosition() == record.lastPosition());
      if (i >= 4) CHECK(recordOf(writeRecord(record, RecordFormat::Transcript)) == Game::of(record.tree));
    }
  }
  CHECK(finalPasses > 5);
  CHECK(openingPasses > 0);
}

TEST_CASE("SGF keeps variations and comments") {
  Random random(2);
  for (const int size : kBoardSizes) {
    for (int i = 0; i < 8; ++i) {
      Game record = randomRecord(size, i % 2 == 0, random);
      NodeId newest = record.tree.lineEnd();
      for (int branch = 0; branch < 12; ++branch) {
        newest = std::max(newest, playOn(record.tree, random.below(newest + 1), 1 + random.below(4), random));
        record.tree.setComment(random.below(newest + 1), hostileText(random) + '\n' + hostileText(random));
      }
      const std::string text = writeRecord(record, RecordFormat::Sgf);
      CAPTURE(text);
      CHECK(recordOf(text) == record);
    }
  }
  const Game empty{.tree = GameTree(Position::fromSetup(8, {}, Color::White).value())};
  CHECK(recordOf(writeRecord(empty, RecordFormat::Sgf)) == empty);
}

TEST_CASE("a line is written through the node on screen, without the main line's ending") {
  const Game record = recordOf("(;RE[B+R];B[f5](;W[d6])(;W[f6];B[e6](;W[f4])(;W[d6])))");
  const NodeId variation = record.tree[record.tree[GameTree::kRoot].children[0]].children[1];
  for (const auto format : {RecordFormat::Transcript, RecordFormat::Ggf, RecordFormat::Sgf, RecordFormat::Pgn}) {
    CHECK(recordOf(writeLine(record, variation, format)) == Game::of(gameOf("f5f6e6f4")));
  }
  CHECK(recordOf(writeLine(record, variation, RecordFormat::Obf)).lastPosition() == positionAfter("f5f6"));
}

TEST_CASE("each format writes a final pass, and PGN a size other than 8") {
  const Game record = Game::of(gameOf(kBlackPasses));
  CHECK(writeRecord(record, RecordFormat::Sgf).ends_with(";W[fh];B[])\n"));
  CHECK(writeRecord(record, RecordFormat::Ggf).ends_with("W[f8]B[PA];)\n"));
  CHECK(writeRecord(record, RecordFormat::Pgn).ends_with("9. -- *\n\n"));
  CHECK_FALSE(writeRecord(record, RecordFormat::Pgn).contains("Size"));
  CHECK(writeRecord(Game::of(gameOf(kPerfectSix, 6)), RecordFormat::Pgn).contains("[Result \"16-20\"]\n[Size \"6\"]"));
}
