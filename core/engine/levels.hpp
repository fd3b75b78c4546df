#pragma once

#include "engine/search/root.hpp"
#include "rules/random.hpp"

namespace reversi {

/// How one of the levels 1 to 10 searches a position. It looks a fixed way ahead and misjudges every move a little,
/// so it often takes a move that is nearly the best, and seldom a very bad one. The position and the generator must
/// outlive the options.
RootOptions levelOptions(Level level, const Position& position, Random& random);

}  // namespace reversi
