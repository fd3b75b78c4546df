#include "coach/review/grading.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace reversi::coach {
namespace {

/// How much a lost disc counts when the result is beyond doubt.
constexpr double kDecidedWeight = 1.0 / 3;

// Where each grade begins, in units of a random move's mean cost.
constexpr double kInaccuracy = 0.4;
constexpr double kMistake = 0.8;
constexpr double kBlunder = 1.6;

/// Puts Random at about 20%.
constexpr double kAccuracySpread = 1.5;

double discs(Score score) { return static_cast<double>(score.centidiscs) / Score::kPerDisc; }

int outcome(Score score) { return std::clamp(score.roundedDiscs(), -1, 1); }

double leadScale(const Position& position, const Calibration& calibration) {
  const double emptyShare = static_cast<double>(position.empties().count()) / position.rules().squareCount();
  return calibration.lateLead + (calibration.earlyLead - calibration.lateLead) * emptyShare;
}

/// The weighted loss in units of a random move's. A proved change of outcome is an error however few discs it costs.
double severity(const Position& position, Score best, Score played) {
  const Calibration& calibration = calibrationFor(position.rules());
  const double measured = weightedLoss(position, best, played, calibration) / calibration.randomCost;
  const int thrown = best.exact && played.exact ? outcomesLost(best, played) : 0;
  return std::max(measured, std::array{0.0, kMistake, kBlunder}[thrown]);
}

/// The severity that the loss would have if every disc counted alike.
double plainSeverity(const Position& position, Score best, Score played) {
  return (discs(best) - discs(played)) / calibrationFor(position.rules()).randomCost;
}

}  // namespace

std::string_view gradeName(Grade grade) {
  constexpr std::array<std::string_view, 5> kNames{"best", "good", "inaccuracy", "mistake", "blunder"};
  return kNames[static_cast<std::size_t>(grade)];
}

Message gradeLabel(Grade grade) {
  constexpr std::array kKeys{"coach.grade.best", "coach.grade.good", "coach.grade.inaccuracy", "coach.grade.mistake",
                             "coach.grade.blunder"};
  return Message(kKeys[static_cast<std::size_t>(grade)]);
}

double expectedResult(const Position& position, Score lead, const Calibration& calibration) {
  return 1 / (1 + std::exp(-discs(lead) / leadScale(position, calibration)));
}

int discsLost(Score best, Score played) {
  return Score{std::max(best.centidiscs - played.centidiscs, 0)}.roundedDiscs();
}

int outcomesLost(Score best, Score played) { return std::max(outcome(best) - outcome(played), 0); }

double weightedLoss(const Position& position, Score best, Score played, const Calibration& calibration) {
  if (played.centidiscs >= best.centidiscs) return 0;
  const double drop = expectedResult(position, best, calibration) - expectedResult(position, played, calibration);
  // The curve's slope in an even game is a quarter, so there the drop converts back to the discs lost.
  const double dropInDiscs = 4 * leadScale(position, calibration) * drop;
  return kDecidedWeight * (discs(best) - discs(played)) + (1 - kDecidedWeight) * dropInDiscs;
}

Grade gradeOf(const Position& position, Score best, Score played) {
  if (discsLost(best, played) == 0) return Grade::Best;
  const double measure = severity(position, best, played);
  if (measure < kInaccuracy) return Grade::Good;
  if (measure < kMistake) return Grade::Inaccuracy;
  const bool provedHarmless = best.exact && played.exact && outcomesLost(best, played) == 0;
  return measure < kBlunder || provedHarmless ? Grade::Mistake : Grade::Blunder;
}

double accuracyOf(const Position& position, Score best, Score played) {
  if (discsLost(best, played) == 0) return 100;
  // Discs count in full here even in a decided game, or a rout would read as accurate play.
  return 100 *
         std::exp(-kAccuracySpread * std::max(severity(position, best, played), plainSeverity(position, best, played)));
}

std::optional<Message> gradeNote(const Position& position, Score best, Score played) {
  const bool isLarge = plainSeverity(position, best, played) >= kMistake;
  if (isError(gradeOf(position, best, played)) == isLarge) return std::nullopt;
  return Message(isLarge ? "coach.note.decided" : "coach.note.decisive");
}

}  // namespace reversi::coach
