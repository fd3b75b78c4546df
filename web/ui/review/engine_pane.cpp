#include "ui/review/engine_pane.hpp"

#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

constexpr float kLineValueWidth = 48;
constexpr float kBetweenMoves = 6;

const char* labelOf(EngineView::Offer offer) {
  switch (offer) {
    case EngineView::Offer::Start: return "analysis.start";
    case EngineView::Offer::GoOn: return "analysis.goOn";
    case EngineView::Offer::Solve: return "analysis.solve";
    case EngineView::Offer::Stop: return "review.stop";
    case EngineView::Offer::None: break;
  }
  return nullptr;
}

/// As many moves as fit. The one on the board is lit, and the line scrolls to keep it in sight.
void drawLineMoves(Ui& ui, Rect rect, const EngineView::Row& row) {
  const auto widthOf = [&](int index) { return ui.paint.width(row.moves[index].name(), kStrongText); };
  int first = std::max(0, row.shownMoves - 1);
  for (float used = widthOf(first); first > 0 && used + kBetweenMoves + widthOf(first - 1) <= rect.width * 0.7F;
       --first)
    used += kBetweenMoves + widthOf(first - 1);
  for (int i = first; i < std::ssize(row.moves) && widthOf(i) <= rect.width; ++i) {
    const bool isLit = i == row.shownMoves - 1;
    ui.paint.text(rect.cutLeft(widthOf(i), kBetweenMoves), row.moves[i].name(),
                  isLit || i == 0 ? kStrongText : kBodyText, isLit ? ui.theme.accent : ui.theme.text);
  }
}

bool lineButton(Ui& ui, int index, Rect rect, const EngineView::Row& row) {
  const bool isOnBoard = row.shownMoves > 0;
  const Interaction interaction = ui.element(
      "line-" + std::to_string(index),
      {.role = "button", .rect = rect, .label = row.spoken, .current = isOnBoard, .meaning = row.moves.front().name()});
  if (isOnBoard || interaction.hovered || interaction.pressed)
    ui.paint.fill(rect.inset(-6, 3), reacting(ui, ui.theme.control, interaction), kGap);
  ui.paint.text(rect.cutLeft(kLineValueWidth, 4), row.value, kStrongText, ui.theme.text);
  drawLineMoves(ui, rect, row);
  return interaction.activated;
}

}  // namespace

void EnginePane::draw(Ui& ui, Rect rect, const ReviewView& view) {
  wasDrawn_ = true;
  ReviewSession& session = review_.session();
  const EngineView& engine = view.engine;
  card(ui, rect);
  scrollArea(ui, "engine", rect.inset(0, 2), ui.text(title()), [&](Rect& area) {
    area = area.inset(kPadding, 0);
    drawHead(ui, area.cutTop(kControlHeight), engine);
    if (engine.progress) progressBar(ui, "proof", {area.x, area.y - 4, area.width, 4}, engine.status, *engine.progress);
    // The lines keep their room, so that the switch stays put while the search begins anew.
    const float room = MoveValuer::kFollowedLines * kControlHeight;
    Rect lines = area.cutTop(engine.note.empty() ? room : std::min(room, rect.height - 2 * kControlHeight - 4));
    if (!engine.note.empty()) paragraph(ui, "note", lines, engine.note, kSmallText, ui.theme.muted);
    for (int i = 0; i < std::ssize(engine.rows); ++i) {
      if (lineButton(ui, i, lines.cutTop(kControlHeight), engine.rows[i])) session.enterLine(engine.rows[i].moves[0]);
    }
    if (toggle(ui, "numbers", area.cutTop(kControlHeight), ui.text("analysis.numbers"), view.showsNumbers))
      session.showNumbers(!view.showsNumbers);
  });
}

void EnginePane::drawHead(Ui& ui, Rect row, const EngineView& engine) {
  if (const char* key = labelOf(engine.offer)) {
    const Button offer{.label = ui.text(key), .look = Button::Look::Quiet};
    row.width += kGap;
    const Rect place = row.cutRight(ui.paint.width(offer.label, kStrongText) + 2 * kPadding);
    if (button(ui, "offer", place, offer)) review_.session().take(engine.offer);
  }
  const std::string name = ui.text(title());
  ui.paint.text(row.cutLeft(ui.paint.width(name, kStrongText) + 1, kGap), name, kStrongText, ui.theme.text);
  if (!engine.status.empty()) label(ui, "depth", row, engine.status, kSmallText, ui.theme.muted);
}

void EnginePane::endPass() {
  review_.session().watchEngine(wasDrawn_);
  wasDrawn_ = false;
}

}  // namespace reversi::ui
