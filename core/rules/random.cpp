#include "rules/random.hpp"

#include <cassert>
#include <iterator>

namespace reversi {

Square randomMove(const Position& position, Random& random) {
  const SquareSet moves = position.legalMoves();
  assert(!moves.empty());
  return *std::ranges::next(moves.begin(), random.below(moves.count()));
}

}  // namespace reversi
