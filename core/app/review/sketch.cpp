#include "app/review/sketch.hpp"

#include <algorithm>

namespace reversi {
namespace {

Message describeDrawing(Drawing drawing) {
  return Message(drawing.isRing() ? "sketch.ring" : "sketch.arrow")
      .with("from", drawing.from.name())
      .with("to", drawing.to.name());
}

}  // namespace

void toggleDrawing(OpenGame& open, Drawing drawing) {
  const bool isDrawn = std::ranges::count(open.shown().drawings, drawing) > 0;
  open.change(
      [&](Game& game) { isDrawn ? game.tree.erase(open.cursor, drawing) : game.tree.draw(open.cursor, drawing); });
}

void showDrawings(BoardView& board, const std::vector<Drawing>& drawings, const Catalogue& text) {
  for (const Drawing drawing : drawings) board.drawings.push_back({drawing, text(describeDrawing(drawing))});
}

void Sketch::touch(Square square) {
  if (!from_) {
    from_ = square;
    return;
  }
  const Drawing drawing{*from_, square};
  from_.reset();
  toggleDrawing(open_, drawing);
}

void Sketch::eraseAll() {
  from_.reset();
  open_.change([this](Game& game) { game.tree.eraseDrawings(open_.cursor); });
}

void Sketch::show(ReviewView& view, const Catalogue& text) const {
  view.aside = ReviewView::Aside::Sketch;
  view.board.moves.clear();
  view.board.marks.clear();
  const Message help = from_ ? Message("sketch.second").with("square", from_->name()) : Message("sketch.first");
  view.card = {.title = text("sketch.title"), .detail = text(help)};
  if (from_) view.board.marks.push_back({*from_, Mark::Kind::Area});
  std::vector<std::string> drawn;
  for (const Drawing drawing : open_.shown().drawings) drawn.push_back(text(describeDrawing(drawing)));
  if (!drawn.empty()) view.card.notes.push_back(text.list(drawn));
}

}  // namespace reversi
