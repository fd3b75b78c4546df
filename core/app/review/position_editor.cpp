#include "app/review/position_editor.hpp"

namespace reversi {

void PositionEditor::touch(Square square) {
  if (!position_.rules().has(square)) return;
  ByColor<SquareSet> discs;
  for (const Color color : kColors) discs[color] = position_.discs(color) - SquareSet{square};
  if (brush && position_.at(square) != brush) discs[*brush].insert(square);
  position_ = *Position::fromSetup(position_.rules(), discs, position_.toMove());
}

void PositionEditor::setToMove(Color side) {
  if (position_.toMove() != side) position_ = position_.afterPass();
}

void PositionEditor::setVariant(Variant variant) {
  const Rules rules = Rules::of(variant, position_.size());
  position_ = position_.under(rules).value_or(Position::start(rules));
}

void PositionEditor::clear() { position_ = *Position::fromSetup(position_.rules(), {}, position_.toMove()); }

}  // namespace reversi
