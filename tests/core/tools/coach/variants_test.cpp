#include "support/support.hpp"
#include "tools/coach/analyst.hpp"

namespace reversi::coach {
namespace {

/// Holds a sentence about a corner to the board. False for any other.
bool checkCornerSentence(const MoveReport& move, const Message& sentence) {
  const std::string& key = sentence.key;
  const Position& before = move.position;
  const Position played = before.afterTurn(move.move);
  const Square best = move.analysis->best.moves.front();
  const SquareSet corners = before.rules().corners();
  const SquareSet named = move.reason()->marks;
  if (key == "variant.why.takesBurden") {
    CHECK(named == SquareSet{move.move});
    CHECK_FALSE(corners.contains(best));
  } else if (key == "variant.why.mustTake") {
    const Position later = played.afterTurn(move.analysis->played.moves.at(1));
    CHECK((later.toMove() == move.side() && later.legalMoves() == named));
  } else if (key == "variant.why.forcesBurden") {
    CHECK(before.after(best).legalMoves() == named);
  } else if (key == "variant.why.givesCorner") {
    CHECK((played.toMove() != move.side() && (named - played.legalMoves()).empty()));
  } else if (key == "variant.why.missesCorner") {
    CHECK(named == SquareSet{best});
  } else {
    return false;
  }
  CHECK((named & corners).count() == 1);
  CHECK((key == "variant.why.givesCorner" || key == "variant.why.missesCorner") != before.rules().fewerDiscsWin());
  return true;
}

TEST_CASE("a variant's review gives no idea of the standard game, and what it says of corners holds") {
  Analyst analyst;
  Random random(1);
  for (const Rules rules : {Rules::anti(), Rules::octagon()}) {
    int aboutCorners = 0;
    for (int number = 0; number < sampleSize(2, 20); ++number) {
      const GameTree game = randomGame(rules, random);
      const Report report = analyst.review(game, 1);
      CHECK(report.graph.back() == Score{game[game.lineEnd()].position.margin(Color::Black) * Score::kPerDisc, true});
      for (const MoveReport& move : report.moves) {
        if (!move.isCostly()) continue;
        CAPTURE(move.position);
        REQUIRE(move.reason() != nullptr);
        CHECK(move.reason()->theme == Theme::BetterLine);
        for (const Message& sentence : move.reason()->sentences) {
          CHECK(sentence.key.starts_with("variant.why."));
          aboutCorners += checkCornerSentence(move, sentence) ? 1 : 0;
        }
      }
    }
    CHECK(aboutCorners > 0);
  }
}

TEST_CASE("replay, convert and review take --variant") {
  const std::string moves(kWipeOut);
  const Json replayed = Json::parse(runReversi({"replay", "-", "--variant", "anti", "--json"}, moves).out);
  CHECK(replayed["margin"].integer() == -64);
  CHECK(replayed["winner"].string() == "white");
  CHECK(replayed["opening"].isNull());

  const std::string ggf = runReversi({"convert", "-", "--variant", "anti", "--to", "ggf"}, moves).out;
  CHECK(runReversi({"convert", "-", "--to", "transcript"}, ggf).out == "anti " + moves + '\n');
  CHECK(runReversi({"convert", "-", "--variant", "anti", "--to", "transcript"}, ggf).out == moves + '\n');
  CHECK(runReversi({"review", "-", "--variant", "octagon", "--passes", "1", "--json"}, "g6g7")
            .out.contains(R"("variant":"octagon")"));
  CHECK(runReversi({"replay", "-", "--variant", "anti", "--size", "10"}, moves).err.contains("size 8 only"));
  CHECK(runReversi({"replay", "-", "--variant", "hex"}, moves).status == 2);
}

}  // namespace
}  // namespace reversi::coach
