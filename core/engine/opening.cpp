#include "engine/opening.hpp"

#include <cstdlib>

#include "engine/search/root.hpp"

namespace reversi {
namespace {

constexpr int kAttempts = 200;
constexpr std::size_t kTableBytes = std::size_t{1} << 20;

int lengthFor(int size) { return size == 6 ? 6 : 8; }

/// For `side`, in centidiscs.
int valueOf(Searcher& searcher, const Position& position, Color side, int depth) {
  if (position.isOver()) return position.margin(side) * Score::kPerDisc;
  RootSearch search(searcher, position, {.search = {.limits = {.depth = depth}}});
  search.finish();
  return (position.toMove() == side ? search.bestScore() : -search.bestScore()).centidiscs;
}

}  // namespace

Line balancedOpening(Searcher& searcher, Table& table, const Position& start, Random& random) {
  table.startAfresh(kTableBytes);
  Line best;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Line line;
    Position position = start;
    while (std::ssize(line.moves) < lengthFor(start.size()) && !position.isOver()) {
      line.moves.push_back(randomMove(position, random));
      position = position.afterTurn(line.moves.back());
    }
    // A glance throws out most of them.
    int& value = line.score.centidiscs;
    value = valueOf(searcher, position, start.toMove(), 2);
    if (std::abs(value) <= kBalancedWithin)
      value = valueOf(searcher, position, start.toMove(), start.size() <= 8 ? 8 : 6);
    if (std::abs(value) <= kBalancedWithin) return line;
    if (best.moves.empty() || std::abs(value) < std::abs(best.score.centidiscs)) best = line;
  }
  return best;
}

}  // namespace reversi
