#include "notation/saved_review.hpp"

namespace reversi {

int depthOfSavedReview(const Json& saved) {
  int depth = 0;
  for (const Json& turn : saved["turns"].items()) {
    const std::vector<Json> parts = turn.items();
    if (parts.size() < 3) continue;
    const std::vector<Json> best = parts[2].items();
    const bool proved = best.size() > 1 && best[1].boolean() == true;
    depth += 1 + (proved ? kMostReviewPasses : parts[0].integer(0, kMostReviewPasses).value_or(0));
  }
  return depth;
}

}  // namespace reversi
