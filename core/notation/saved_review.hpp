#pragma once

#include "text/json.hpp"

// The little that storage must know of a saved review. The coach reads and writes the rest.
namespace reversi {

inline constexpr int kMostReviewPasses = 5;

/// How much searching it holds. Of two reviews of one line, the deeper has more.
int depthOfSavedReview(const Json& saved);

}  // namespace reversi
