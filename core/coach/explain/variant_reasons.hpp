#pragma once

#include "coach/explain/reasons.hpp"

namespace reversi::coach {

/// The standard game's ideas and lessons do not hold in a variant. This says only what the two lines show: who gets a
/// corner, and what each line comes to. It has no theme.
Reason reasonInVariant(const Position& position, const Analysis& analysis);
/// Names the move that the other side would make if the side to move passed, without calling it a gain.
Message threatInVariant(const Position& position, Square move);

}  // namespace reversi::coach
