#pragma once

#include "engine/search/searcher.hpp"
#include "engine/search/table.hpp"
#include "rules/random.hpp"

namespace reversi {

/// In centidiscs.
inline constexpr int kBalancedWithin = 2 * Score::kPerDisc;

/// A few random moves after which neither side is ahead, with the score for the side that makes the first. From a
/// lopsided position it is the most even of those tried. The side to move must have a move.
Line balancedOpening(Searcher& searcher, Table& table, const Position& start, Random& random);

}  // namespace reversi
