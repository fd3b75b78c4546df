#include "plain_engine.hpp"

#include <algorithm>

#include "coach/explain/explainer.hpp"

namespace reversi::coach {

Line perfectLine(const Position& position, Square move) {
  Position next = position.after(move);
  if (next.isOver()) return {{move}, {next.margin(position.toMove()) * Score::kPerDisc, true}};
  if (next.mustPass()) next = next.afterPass();
  Line best;
  for (const Square reply : next.legalMoves()) {
    const Line line = perfectLine(next, reply);
    if (best.moves.empty() || line.score.centidiscs > best.score.centidiscs) best = line;
  }
  best.moves.insert(best.moves.begin(), move);
  if (next.toMove() != position.toMove()) best.score = -best.score;
  return best;
}

Reply plainReply(const Request& request) {
  if (request.task == Task::Explain) return answerReasonRequest(request, plainReply);
  const Position& position = request.position;
  const auto valued = [&](Square move) -> Line {
    if (position.empties().count() <= 6) return perfectLine(position, move);
    const Position next = position.after(move);
    return {{move}, {(next.count(position.toMove()) - next.count(next.toMove())) * Score::kPerDisc}};
  };
  Reply reply{.id = request.id, .done = true, .depth = request.limits.depth.value_or(1)};
  for (const Square move : position.legalMoves()) reply.lines.push_back(valued(move));
  std::ranges::stable_sort(reply.lines, std::greater{}, [](const Line& line) { return line.score.centidiscs; });
  if (request.task == Task::AllMoves) return reply;
  const Square best = reply.lines.front().moves.front();
  std::erase_if(reply.lines,
                [&](const Line& line) { return line.moves[0] != best && line.moves[0] != request.compare; });
  return reply;
}

int runPlainly(Review& review) {
  int served = 0;
  for (; const auto search = review.nextSearch(); ++served) review.accept(*search, plainReply(search->request));
  return served;
}

Review reviewOf(const GameTree& game, int givenMoves) { return {game, game.lineEnd(), givenMoves}; }

}  // namespace reversi::coach
