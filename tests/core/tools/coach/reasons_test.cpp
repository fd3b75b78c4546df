#include <map>

#include "audit.hpp"
#include "fixtures.hpp"
#include "notation/board_string.hpp"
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

TEST_CASE("no claim about a thousand seeded errors is false, and most of them get a specific reason") {
  const auto errors = isThorough()
                          ? seededErrors({{6, 200}, {8, 400}, {10, 150}, {12, 100}, {14, 75}, {16, 75}}, kDefaultPasses)
                          : seededErrors({{6, 400}, {8, 450}, {10, 120}, {16, 30}}, 1);
  REQUIRE(errors.size() == 1000);
  std::map<Theme, int> themes;
  for (const MoveReport& error : errors) {
    audit::Case claim = caseOf(error);
    CAPTURE(claim.board);
    CAPTURE(claim.sentence);
    CHECK(audit::isTrue(claim));

    const Reason& reason = *error.verdict->reason;
    // The audit can fail: with the two lines swapped, the same claim is false.
    if (++themes[reason.theme] <= 10) {
      const std::string move = claim.played.moves[0];
      const std::string best = claim.best.moves[0];
      std::swap(claim.played, claim.best);
      claim.sentence = english()(withMoves(reason.sentence, best, move));
      CHECK(!audit::isTrue(claim));
    }
  }
  if (isThorough()) {
    for (const auto& [theme, count] : themes) MESSAGE(themeName(theme), ": ", count);
  }
  CHECK(themes.size() >= 15);
  CHECK(themes[Theme::BetterLine] <= 150);
}

}  // namespace
}  // namespace reversi::coach
