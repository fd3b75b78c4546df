#pragma once

#include <string>
#include <vector>

// Checks a reason as a reader would: from its English sentences, on a plain grid. It uses none of the project's rules
// and none of the coach's code. What only a search can tell, such as that a move is "good", it takes on trust.
namespace audit {

struct Case {
  /// A board string.
  std::string board;
  std::vector<std::string> played;
  std::vector<std::string> best;
  std::string why;
};

/// Empty if all is well. Otherwise the first sentence that is unknown, is false, or holds of the other move too, and
/// which of these it is.
std::string objectionTo(const Case& claim);

/// Whether the better move lets the opponent take a corner, newly or at once, that the reason does not name.
bool hidesCorner(const Case& claim);

}  // namespace audit
