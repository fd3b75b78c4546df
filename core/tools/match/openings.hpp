#pragma once

#include <set>
#include <string>
#include <vector>

#include "rules/random.hpp"
#include "tools/engine_support/local_engine.hpp"

namespace reversi {

/// Balanced openings, no two of which reach the same position or its image.
class Openings {
 public:
  /// They are `extraMoves` longer than the engine's own.
  Openings(Rules rules, int extraMoves, std::uint64_t seed);

  std::vector<Square> next();

 private:
  /// Random moves, and then the engine's attempt to balance them.
  Line draw();

  LocalEngine engine_;
  Position start_;
  int extraMoves_;
  Random random_;
  std::set<std::string> seen_;
};

}  // namespace reversi
