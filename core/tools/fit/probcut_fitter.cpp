#include "tools/fit/probcut_fitter.hpp"

#include <cmath>

#include "engine/search/root.hpp"

namespace reversi {
namespace {

constexpr std::size_t kFitTableBytes = std::size_t{1} << 20;
/// A normal distribution's standard deviation over its mean absolute deviation.
constexpr double kDeviationPerMeanMiss = 1.2533;

struct Miss {
  int stage;
  int gap;
  int probeDepth;
  double centidiscs;
};

Position positionBefore(const SelfPlayGame& game, std::size_t move, Rules rules) {
  Position position = Position::start(rules);
  for (std::size_t i = 0; i < move; ++i) position = position.afterTurn(game[i].square);
  return position;
}

std::vector<Miss> measure(const Weights& weights, std::span<const SelfPlayGame* const> games, int positionsPerStage,
                          Random& random) {
  const int squares = weights.rules().squareCount();
  const int deepest = weights.size <= 8 ? 8 : weights.size <= 12 ? 5 : 4;
  Table table;
  const auto searcher = Searcher::make(weights.rules(), &weights, table);
  std::vector<Miss> misses;
  for (int drawn = 0; drawn < positionsPerStage * kStages; ++drawn) {
    const SelfPlayGame& game = *games[random.below(static_cast<int>(games.size()))];
    const int move = drawn * (squares - 4) / (positionsPerStage * kStages);
    const int empties = squares - 4 - move;
    if (move >= std::ssize(game)) continue;
    table.startAfresh(kFitTableBytes);
    const Position position = positionBefore(game, move, weights.rules());
    // The node limit is never reached: having one makes the search report every depth.
    RootSearch search(*searcher, position,
                      {.search = {.limits = {.depth = std::min(deepest, empties - 1), .nodes = UINT32_MAX},
                                  .pruning = Pruning::None}});
    std::vector<int> values{searcher->evaluate()};
    while (search.deepen()) values.push_back(search.bestScore().centidiscs);
    for (int depth = 2; depth < std::ssize(values); ++depth) {
      for (int probe = depth % 2; probe < depth; probe += 2) {
        misses.push_back(
            {stageOf(empties, squares), depth - probe, probe, std::abs(1.0 * values[depth] - values[probe])});
      }
    }
  }
  return misses;
}

}  // namespace

ProbCutFit fitProbCut(const Weights& weights, std::span<const SelfPlayGame* const> games, int positionsPerStage,
                      Random& random) {
  const std::vector<Miss> misses = measure(weights, games, positionsPerStage, random);
  std::array<double, kStages> spread{};
  double perGap = 0;
  double perProbe = 0;
  const auto share = [&](const Miss& miss) { return 1 + perGap * miss.gap + perProbe * miss.probeDepth; };
  // Least squares for one parameter at a time, until they settle.
  const auto refit = [&](double& parameter, auto slopeOf) {
    double along = 0;
    double length = 1e-9;
    for (const Miss& miss : misses) {
      const double slope = slopeOf(miss);
      along += slope * (miss.centidiscs - spread[miss.stage] * share(miss));
      length += slope * slope;
    }
    parameter += along / length;
  };
  for (int sweep = 0; sweep < 50; ++sweep) {
    for (int stage = 0; stage < kStages; ++stage) {
      refit(spread[stage], [&](const Miss& miss) { return miss.stage == stage ? share(miss) : 0; });
    }
    refit(perGap, [&](const Miss& miss) { return spread[miss.stage] * miss.gap; });
    refit(perProbe, [&](const Miss& miss) { return spread[miss.stage] * miss.probeDepth; });
  }

  ProbCutFit fit{.perGap = static_cast<std::int16_t>(perGap * ProbCutFit::kOne),
                 .perProbe = static_cast<std::int16_t>(perProbe * ProbCutFit::kOne)};
  for (int stage = 0; stage < kStages; ++stage) {
    // Neighbouring stages are alike, and pooling them steadies a small sample.
    double total = 0;
    double count = 0;
    for (int near = std::max(stage - 1, 0); near <= std::min(stage + 1, kStages - 1); ++near) {
      total += spread[near];
      count += spread[near] > 0 ? 1 : 0;
    }
    if (count > 0) fit.spread[stage] = static_cast<std::int16_t>(total / count * kDeviationPerMeanMiss);
  }
  return fit;
}

}  // namespace reversi
