#include "app/review/position_editor.hpp"

namespace reversi {

void PositionEditor::touch(Square square) {
  if (!square.isOnBoard(position_.size())) return;
  ByColor<SquareSet> discs;
  for (const Color color : kColors) discs[color] = position_.discs(color) - SquareSet{square};
  if (brush && position_.at(square) != brush) discs[*brush].insert(square);
  position_ = *Position::fromSetup(position_.size(), discs, position_.toMove());
}

void PositionEditor::setToMove(Color side) {
  if (position_.toMove() != side) position_ = position_.afterPass();
}

void PositionEditor::clear() { position_ = *Position::fromSetup(position_.size(), {}, position_.toMove()); }

}  // namespace reversi
