#include "tools/coach/fitting.hpp"

#include <algorithm>
#include <cmath>

namespace reversi::coach {
namespace {

/// Bounds that keep the search finite when the games are too few to settle a lead.
constexpr double kLeastLead = 0.5;
constexpr double kMostLead = kMaxSize * kMaxSize;

/// Scales one lead at a time for as long as that helps, in ever finer steps.
Calibration fitLeads(const std::vector<Outlook>& outlooks) {
  Calibration best{.earlyLead = 16, .lateLead = 4};
  double bestLoss = logLoss(outlooks, best);
  for (double factor = 2; factor > 1.002;) {
    const double before = bestLoss;
    for (const auto lead : {&Calibration::earlyLead, &Calibration::lateLead}) {
      for (const double step : {factor, 1 / factor}) {
        Calibration tried = best;
        tried.*lead = std::clamp(tried.*lead * step, kLeastLead, kMostLead);
        if (const double loss = logLoss(outlooks, tried); loss < bestLoss) {
          best = tried;
          bestLoss = loss;
        }
      }
    }
    if (bestLoss == before) factor = std::sqrt(factor);
  }
  return best;
}

}  // namespace

std::vector<Outlook> outlooksOf(const Report& report) {
  const double result = (std::clamp(report.graph.back()->roundedDiscs(), -1, 1) + 1) / 2.0;
  std::vector<Outlook> outlooks;
  outlooks.reserve(report.moves.size());
  for (std::size_t i = 0; i < report.moves.size(); ++i) {
    outlooks.push_back({report.moves[i].position, *report.graph[i], result});
  }
  return outlooks;
}

double logLoss(const std::vector<Outlook>& outlooks, const Calibration& calibration) {
  double sum = 0;
  for (const auto& [position, lead, result] : outlooks) {
    const double expected = std::clamp(expectedResult(position, lead, calibration), 1e-9, 1 - 1e-9);
    sum -= result * std::log(expected) + (1 - result) * std::log(1 - expected);
  }
  return sum / static_cast<double>(outlooks.size());
}

Calibration fitCalibration(const std::vector<Outlook>& outlooks, const std::vector<Report>& randomGames) {
  Calibration fitted = fitLeads(outlooks);
  double sum = 0;
  int graded = 0;
  for (const Report& report : randomGames) {
    for (const MoveReport& move : report.moves) {
      if (!move.verdict) continue;
      sum += weightedLoss(move.position, move.analysis->best.score, move.analysis->played.score, fitted);
      ++graded;
    }
  }
  fitted.randomCost = sum / std::max(graded, 1);
  return fitted;
}

}  // namespace reversi::coach
