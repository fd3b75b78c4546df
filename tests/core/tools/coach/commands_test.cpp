#include <cmath>

#include "fixtures.hpp"
#include "notation/move_text.hpp"
#include "text/strings.hpp"
#include "tools/coach/fitting.hpp"

namespace reversi::coach {
namespace {

TEST_CASE("review --json finds no loss in a perfect game's endgame, and leaves forced and given moves ungraded") {
  const auto run =
      runReversi({"review", "-", "--size", "6", "--json", "--passes", "1", "--given", "2"}, std::string(kPerfectSix));
  REQUIRE(run.status == 0);
  const Json review = Json::parse(run.out);
  CHECK(review["accuracy"]["white"].number() > 55);
  const auto moves = review["moves"].items();
  REQUIRE(moves.size() == 32);
  CHECK(moves[1]["grade"].isNull());
  CHECK(moves[2]["grade"].string());
  CHECK(moves[2]["exact"].boolean() == false);
  for (std::size_t i = 20; i < moves.size(); ++i) {
    CHECK(moves[i]["exact"].boolean() == true);
    CHECK(moves[i]["loss"].integer() == 0);
    CHECK(moves[i]["score"].integer() == -4);
    CHECK(moves[i]["best"].string() == moves[i]["move"].string());
    CHECK(moves[i]["why"].isNull());
  }
  CHECK(moves.back()["grade"].isNull());
}

TEST_CASE("the default review finds no fault in the perfect 6x6 game, and the quick one says that it is provisional") {
  for (const MoveReport& move : analyst().grade(gameOf(kPerfectSix, 6)).moves) {
    CAPTURE(move.move);
    CHECK(!move.provisional);
    CHECK(!(move.verdict && move.verdict->isFault()));
  }
  CHECK(runReversi({"review", "-", "--size", "6", "--passes", "1"}, "c2b4c5").out.contains("provisional"));
}

TEST_CASE("review --json gives every loss of four discs a reason, whatever its grade") {
  Random random(4);
  const GameTree game = randomGame(6, random);
  const auto run =
      runReversi({"review", "-", "--size", "6", "--json", "--passes", "1"}, writeMoves(game.movesTo(game.lineEnd())));
  int belowMistake = 0;
  for (const Json& move : Json::parse(run.out)["moves"].items()) {
    if (move["loss"].integer() < 4) continue;
    CHECK(move["why"].string().has_value());
    CHECK(parseTheme(move["theme"].string().value_or("")).has_value());
    belowMistake += move["grade"].string() == "mistake" || move["grade"].string() == "blunder" ? 0 : 1;
  }
  CHECK(belowMistake > 0);
}

TEST_CASE("the table grades an error, says why, and names it as the turning point") {
  const auto run = runReversi({"review", "-"}, "---X----XX--OOOXOXOOOOXXO-OX-X--O--- X;e2");
  CHECK(run.out.contains("  1  black  e2     -32    34  blunder     b5 "));
  CHECK(run.out.contains("lets White take the corner f1"));
  CHECK(run.out.contains("White: no graded moves"));
  CHECK(run.out.contains("The game turned at move 1, when Black played e2 instead of b5."));
}

TEST_CASE("review leaves passes out, and names a bad move without losing the other games") {
  const std::string afterPass = (*positionAfter(kBlackPasses).legalMoves().begin()).name();
  const auto run = runReversi({"review", "-", "--json", "--passes", "1"},
                              "f5d6a1\n" + std::string(kBlackPasses) + afterPass + '\n' + std::string(kWipeOut) + '\n');
  CHECK(run.status == 1);
  CHECK(run.err.contains("a1"));
  const auto games = split(trim(run.out), '\n');
  REQUIRE(games.size() == 2);
  const auto moves = Json::parse(games[0])["moves"].items();
  REQUIRE(moves.size() == 17);
  CHECK(moves[15]["side"].string() == "white");
  CHECK(moves[16]["side"].string() == "white");
  CHECK(Json::parse(games[1])["moves"].items().back()["score"].integer() == 64);
}

TEST_CASE("the fit finds the constants that results were drawn from") {
  const Calibration truth{.earlyLead = 24, .lateLead = 6};
  Random random(1);
  const GameTree game = randomGame(8, random);
  std::vector<Outlook> outlooks;
  for (const NodeId node : game.pathTo(game.lineEnd())) {
    const Score lead{random.below(4000) - 2000};
    outlooks.push_back({game[node].position, lead, expectedResult(game[node].position, lead, truth)});
  }
  const Calibration fitted = fitCalibration(outlooks, {});
  CHECK(std::abs(fitted.earlyLead - truth.earlyLead) < 0.3);
  CHECK(std::abs(fitted.lateLead - truth.lateLead) < 0.1);
  CHECK(runReversi({"calibrate", "--size", "6", "--games", "2"}).out.ends_with("},  // 6\n"));
}

TEST_CASE("accuracy rises with the level") {
  const auto accuracy = [](const std::string& level) {
    return std::stod(runReversi({"accuracy", "--size", "6", "--level", level, "--games", "6", "--passes", "1"}).out);
  };
  const double middling = accuracy("4");
  CHECK(accuracy("random") < 25);
  CHECK(25 < middling);
  CHECK(middling < accuracy("7"));
}

}  // namespace
}  // namespace reversi::coach
