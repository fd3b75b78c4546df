#include <algorithm>
#include <map>

#include "audit.hpp"
#include "fixtures.hpp"
#include "notation/board_string.hpp"
#include "notation/wthor.hpp"
#include "text/catalogue.hpp"

namespace reversi::coach {
namespace {

std::vector<std::string> namesOf(const auto& squares) {
  std::vector<std::string> names;
  names.reserve(std::ranges::distance(squares));
  for (const Square square : squares) names.push_back(square.name());
  return names;
}

audit::Case caseOf(const MoveReport& move) {
  const auto plain = [](const Line& line) {
    return audit::Line{namesOf(line.moves), line.score.roundedDiscs(), line.score.exact};
  };
  const Reason& reason = *move.verdict->reason;
  return {writeBoardString(move.position), plain(move.analysis->played), plain(move.analysis->best),
          english()(reason.sentence), namesOf(reason.marks)};
}

Message withMoves(Message sentence, const std::string& move, const std::string& best) {
  for (auto& argument : sentence.arguments) {
    if (argument.name == "move") argument.text = move;
    if (argument.name == "best") argument.text = best;
    for (Message& nested : argument.nested) nested = withMoves(nested, move, best);
  }
  return sentence;
}

/// Errors of Random and the levels up to 5, with as many from each size as `wanted` says.
std::vector<MoveReport> seededErrors(const std::map<int, std::size_t>& wanted, int passes) {
  std::vector<MoveReport> errors;
  Random random(2025);
  int games = 0;
  for (const auto& [size, count] : wanted) {
    const std::size_t goal = errors.size() + count;
    while (errors.size() < goal) {
      const Report report = analyst().review(analyst().selfPlay(size, Level{games++ % 6}, random), passes);
      // From the end, so that a size with a small share still has its endgame.
      for (auto move = report.moves.rbegin(); move != report.moves.rend() && errors.size() < goal; ++move) {
        if (move->isError()) errors.push_back(*move);
      }
    }
  }
  return errors;
}

std::vector<MoveReport> tournamentErrors() {
  const std::string file = fileBytes(*referenceData("records/WTH_2025.wtb"));
  std::vector<MoveReport> errors;
  for (std::size_t game = 0; game < 200; ++game) {
    const Report report = analyst().review(readWthorGame(file, game, {}).value().record.tree);
    std::ranges::copy_if(report.moves, std::back_inserter(errors), &MoveReport::isError);
  }
  return errors;
}

/// A good move of the position as `played`, with its strongest rival as `best`: the runner-up where that is good, and
/// otherwise the best move itself. None where the two searches disagree on which is best.
std::optional<Analysis> goodMoveIn(const MoveReport& error, int passes) {
  const Position& position = error.position;
  Request ranking = analysisRequest(position, {}, position.size() == kDefaultSize && passes > 1 ? 1 : 0);
  ranking.task = Task::AllMoves;
  const auto lines = analyst().answer(ranking).lines;
  const Square runnerUp = lines[lines[0].moves[0] == error.analysis->best.moves[0] ? 1 : 0].moves[0];
  Analysis pair = *error.analysis;
  if (runnerUp != error.move)
    pair = *analysisOf(position, runnerUp, analyst().answer(analysisRequest(position, runnerUp, passes - 1)));
  if (pair.best.moves[0] == runnerUp) return std::nullopt;
  if (!isAboutAsGoodAsBest(gradeOf(position, pair.best.score, pair.played.score))) std::swap(pair.best, pair.played);
  return pair;
}

void auditReason(const MoveReport& error, bool alsoSwapped) {
  audit::Case claim = caseOf(error);
  CAPTURE(claim.board);
  CAPTURE(claim.sentence);
  CHECK(audit::isTrue(claim));
  if (!alsoSwapped) return;
  // The audit can fail: with the two lines swapped, the same claim is false.
  std::swap(claim.played, claim.best);
  claim.sentence = english()(withMoves(error.verdict->reason->sentence, claim.played.moves[0], claim.best.moves[0]));
  CHECK(!audit::isTrue(claim));
}

TEST_CASE("no claim about an error is false, most errors get a cause, and few good moves would") {
  const int passes = isThorough() ? kDefaultPasses : 1;
  auto errors = isThorough() ? seededErrors({{6, 200}, {8, 400}, {10, 150}, {12, 100}, {14, 75}, {16, 75}}, passes)
                             : seededErrors({{6, 400}, {8, 450}, {10, 120}, {16, 30}}, passes);
  REQUIRE(errors.size() == 1000);
  if (isThorough() && referenceData()) std::ranges::move(tournamentErrors(), std::back_inserter(errors));

  std::map<Theme, int> ofErrors;
  std::map<Theme, int> ofGoodMoves;
  double goodMoves = 0;
  int bareCounts = 0;
  for (const MoveReport& error : errors) {
    const Reason& reason = *error.verdict->reason;
    ++ofErrors[reason.theme];
    auditReason(error, ofErrors[reason.theme] <= 10);
    bareCounts += reason.sentence.key == "coach.why.fewMoves" || reason.sentence.key == "coach.why.givesMoves" ? 1 : 0;
    if (const auto good = goodMoveIn(error, passes)) {
      ++ofGoodMoves[reasonFor(error.position, *good).theme];
      ++goodMoves;
    }
  }
  const auto total = static_cast<double>(errors.size());
  for (const auto& [theme, count] : ofErrors) {
    if (!isThorough()) break;
    const double ofGood = ofGoodMoves[theme] / goodMoves;
    MESSAGE(themeName(theme), ": ", 100 * count / total, "% of errors, ", 100 * ofGood, "% of good moves");
    if (isCause(theme) && referenceData()) CHECK(count / total >= 3 * ofGood);
  }
  const double caused = 1 - (ofErrors[Theme::BetterLine] + ofErrors[Theme::ForcedResult]) / total;
  const double wouldBe = 1 - (ofGoodMoves[Theme::BetterLine] + ofGoodMoves[Theme::ForcedResult]) / goodMoves;
  if (isThorough()) MESSAGE(total, " errors, ", bareCounts, " bare counts, ", goodMoves, " good moves");
  CHECK(ofErrors.size() >= 15);
  // The quick pass has shorter lines, which show less.
  CHECK(caused >= (isThorough() ? 0.9 : 0.88));
  CHECK(caused >= 2.5 * wouldBe);
  CHECK(bareCounts < 0.15 * total);
}

}  // namespace
}  // namespace reversi::coach
