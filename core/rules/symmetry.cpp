#include "rules/symmetry.hpp"

namespace reversi {

SquareSet Symmetry::apply(const SquareSet& squares, int size) const {
  SquareSet moved;
  for (const Square square : squares) moved.insert(apply(square, size));
  return moved;
}

Position Symmetry::apply(const Position& position) const {
  const int size = position.size();
  const ByColor<SquareSet> discs{apply(position.discs(Color::Black), size), apply(position.discs(Color::White), size)};
  return *Position::fromSetup(position.rules(), discs, position.toMove());
}

}  // namespace reversi
