#include "tools/coach/analyst.hpp"

#include "text/catalogue.hpp"
#include "tools/cli/command.hpp"

namespace reversi::coach {

Report Analyst::review(const GameTree& game, int passes, int givenMoves) {
  Review review(game, game.lineEnd(), givenMoves);
  review.setPasses(passes);
  while (const auto search = review.nextSearch()) review.accept(*search, answer(search->request));
  if (review.error()) throw CommandError(english()(*review.error()));
  return reportOf(review);
}

std::vector<Line> Analyst::solve(const Position& position, Task task) {
  return answer(
             {.task = task, .position = position, .limits = {.depth = 1, .solveEmpties = position.empties().count()}})
      .lines;
}

GameTree Analyst::selfPlay(int size, Level level, Random& random) {
  GameTree game(Position::start(size));
  for (NodeId node = GameTree::kRoot; !game[node].position.isOver();) {
    node = game.play(node, play(game[node].position, level, random)).value();
  }
  return game;
}

}  // namespace reversi::coach
