#pragma once

#include <span>

#include "engine/evaluation/weights.hpp"
#include "tools/fit/self_play.hpp"

namespace reversi {

/// Searches positions from the games at every depth, without ProbCut, and fits how far the values lie apart.
ProbCutFit fitProbCut(const Weights& weights, std::span<const SelfPlayGame* const> games, int positionsPerStage,
                      Random& random);

}  // namespace reversi
