#include "rules/perft.hpp"

#include "rules/board.hpp"

namespace reversi {
namespace {

template <typename G>
std::uint64_t countLeaves(const Board<G>& board, int depth) {
  auto moves = board.moves();
  if (!any(moves)) {
    const Board<G> passed = board.afterPass();
    return depth > 1 && any(passed.moves()) ? countLeaves(passed, depth - 1) : 1;
  }
  if (depth == 1) return popCount(moves);
  std::uint64_t leaves = 0;
  while (any(moves)) leaves += countLeaves(board.after(popLowest(moves)), depth - 1);
  return leaves;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  return withGeometry(position.rules(), [&]<typename G>(G) { return countLeaves(Board<G>::from(position), depth); });
}

}  // namespace reversi
