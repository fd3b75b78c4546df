#include <algorithm>
#include <cctype>
#include <map>

#include "audit.hpp"
#include "coach/training/course.hpp"
#include "fixtures.hpp"
#include "notation/board_string.hpp"

namespace reversi::coach {
namespace {

/// Whether a sentence is true does not depend on how deep the experiments went.
constexpr Limits kQuickExperiments{.depth = 4, .solveEmpties = 10};

struct ExplainedError {
  audit::Case claim;
  Theme theme;
};

std::vector<std::string> namesOf(const Line& line) {
  std::vector<std::string> names(line.moves.size());
  std::ranges::transform(line.moves, names.begin(), &Square::name);
  return names;
}

ExplainedError explainQuickly(const Position& position, const Analysis& analysis, std::optional<Theme> lead = {}) {
  Lab lab([](const Request& request) { return analyst().answer(request); }, kQuickExperiments);
  const Reason reason = reasonFor(position, analysis, lab, lead);
  return {
      {writeBoardString(position), namesOf(analysis.played), namesOf(analysis.best), tell(reason.sentences, english())},
      reason.theme};
}

/// Losses of four discs or more by Random and the levels up to 5, with as many from each size as `wanted` says.
std::vector<ExplainedError> seededErrors(const std::map<int, int>& wanted) {
  std::vector<ExplainedError> errors;
  Random random(2025);
  int games = 0;
  for (const auto& [size, count] : wanted) {
    const std::size_t goal = errors.size() + count;
    while (errors.size() < goal) {
      const GameTree game = analyst().selfPlay(size, Level{games++ % 6}, random);
      const Report report = analyst().grade(game, fullRun() ? 2 : 1);
      // From the end, so that a size with a small share still has its endgame.
      for (auto move = report.moves.rbegin(); move != report.moves.rend() && errors.size() < goal; ++move) {
        if (move->verdict && move->verdict->loss >= kLossWithReason)
          errors.push_back(explainQuickly(move->position, *move->analysis));
      }
    }
  }
  return errors;
}

/// The course has the rare ideas, which a sample of games may lack.
std::vector<ExplainedError> courseErrors() {
  std::vector<ExplainedError> errors;
  const auto units = readCourse(fileBytes(sourcePath("assets/course.json"))).value();
  for (const Unit& unit : units) {
    for (const Problem& problem : unit.positions)
      errors.push_back(
          explainQuickly(problem.position, {.best = problem.best, .played = problem.wrong[0]}, problem.theme));
  }
  return errors;
}

/// The same words about the other move.
audit::Case withLinesSwapped(audit::Case claim) {
  std::swap(claim.played, claim.best);
  const std::string& played = claim.played.front();
  const std::string& best = claim.best.front();
  const auto namesAt = [&](std::size_t at, const std::string& square) {
    return claim.why.compare(at, square.size(), square) == 0 && std::isdigit(claim.why[at + square.size()]) == 0;
  };
  std::string why;
  for (std::size_t at = 0; at < claim.why.size();) {
    const bool isPlayed = namesAt(at, played);
    if (isPlayed || namesAt(at, best)) {
      why += isPlayed ? best : played;
      at += (isPlayed ? played : best).size();
    } else {
      why += claim.why[at++];
    }
  }
  claim.why = why;
  return claim;
}

TEST_CASE("no claim is false or holds of the other move too, in any theme, and nine errors in ten get a cause") {
  const int scale = sampleSize(1, 6);
  auto errors = seededErrors({{6, 100 * scale}, {8, 170 * scale}, {10, 20 * scale}, {16, 10 * scale}});
  const auto caused = std::ranges::count_if(errors, isCause, &ExplainedError::theme);
  MESSAGE(caused, " of ", errors.size(), " errors get a cause");
  CHECK(10 * caused >= 9 * std::ssize(errors));
  std::ranges::move(courseErrors(), std::back_inserter(errors));

  std::map<Theme, int> audited;
  std::map<Theme, int> refusedWhenSwapped;
  for (const auto& [claim, theme] : errors) {
    CAPTURE(claim.board);
    CAPTURE(claim.why);
    CHECK(audit::objectionTo(claim) == "");
    CHECK(!audit::hidesCorner(claim));
    ++audited[theme];
    refusedWhenSwapped[theme] += audit::objectionTo(withLinesSwapped(claim)).empty() ? 0 : 1;
  }
  for (int index = 0; isCause(static_cast<Theme>(index)); ++index) {
    const auto theme = static_cast<Theme>(index);
    CAPTURE(themeName(theme));
    CHECK(audited[theme] > 0);
    CHECK(refusedWhenSwapped[theme] == audited[theme]);
  }
}

TEST_CASE("the audit objects to a sentence that is false, unknown, or true of both moves") {
  const auto objection = [](const std::string& why) {
    return audit::objectionTo({writeBoardString(positionAfter("f5d6")), {"c5"}, {"c3"}, why});
  };
  CHECK(objection("c5 opens b4 to White.") == "");
  CHECK(objection("c5 opens a1 to White.").starts_with("false"));
  CHECK(objection("c5 opens b4 to Black.").starts_with("false"));
  CHECK(objection("c3 avoids this.").starts_with("unknown"));
  CHECK(audit::objectionTo({writeBoardString(Position()), {"d3"}, {"c4"}, "d3 opens c3 to White."})
            .starts_with("true of the other move too"));
}

}  // namespace
}  // namespace reversi::coach
