#include "tools/match/openings.hpp"

#include <cstdlib>

#include "engine/opening.hpp"
#include "notation/board_string.hpp"
#include "rules/symmetry.hpp"

namespace reversi {
Openings::Openings(Rules rules, int extraMoves, std::uint64_t seed)
    : start_(Position::start(rules)), extraMoves_(extraMoves), random_(seed) {}

std::vector<Square> Openings::next() {
  // A very long match may use them all up, and must then repeat some.
  constexpr int kAttempts = 50;
  for (int attempt = 1;; ++attempt) {
    const Line line = draw();
    Position end = start_;
    for (const Square move : line.moves) end = end.afterTurn(move);
    const bool fit = std::abs(line.score.centidiscs) <= kBalancedWithin && !seen_.contains(writeBoardString(end));
    if (!fit && attempt < kAttempts) continue;
    for (const Symmetry symmetry : kSymmetries) seen_.insert(writeBoardString(symmetry.apply(end)));
    return line.moves;
  }
}

Line Openings::draw() {
  std::vector<Square> moves;
  Position position = start_;
  while (std::ssize(moves) < extraMoves_) {
    const Square move = randomMove(position, random_);
    const Position next = position.afterTurn(move);
    if (next.isOver()) break;
    moves.push_back(move);
    position = next;
  }
  const auto seed = static_cast<std::uint32_t>(random_.next());
  Line line = engine_.search({.task = Task::Opening, .position = position, .seed = seed}).lines.front();
  line.moves.insert(line.moves.begin(), moves.begin(), moves.end());
  return line;
}

}  // namespace reversi
