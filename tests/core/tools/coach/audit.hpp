#pragma once

#include <string>
#include <vector>

// Checks a reason as a reader would: from its English sentence, on a plain grid. It uses none of the project's rules
// and none of the coach's code.
namespace audit {

struct Line {
  std::vector<std::string> moves;
  int discs = 0;
  bool proved = false;
};

struct Case {
  /// A board string.
  std::string board;
  Line played;
  Line best;
  std::string sentence;
  std::vector<std::string> marks;
};

/// False also for a sentence that it does not know.
bool isTrue(const Case& claim);

}  // namespace audit
