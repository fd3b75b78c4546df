#pragma once

#include <vector>

#include "coach/review/report.hpp"
#include "rules/random.hpp"
#include "tools/engine_support/local_engine.hpp"

namespace reversi::coach {

/// Serves the coach with an engine in this process. Failures throw CommandError.
class Analyst {
 public:
  Reply answer(const Request& request) { return engine_.search(request); }

  /// Reviews the main line.
  Report review(const GameTree& game, int passes = kDefaultPasses, int givenMoves = 0);
  /// Proved lines, the best first.
  std::vector<Line> solve(const Position& position, Task task = Task::BestMove);
  Square play(const Position& position, Level level, Random& random) {
    return engine_.play(position, level, {}, random.next());
  }
  /// A whole game of the level against itself.
  GameTree selfPlay(int size, Level level, Random& random);

 private:
  LocalEngine engine_;
};

}  // namespace reversi::coach
