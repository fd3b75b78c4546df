#include "ui/play/result_card.hpp"

#include <cmath>

#include "ui/kit/panels.hpp"
#include "ui/play/faces.hpp"

namespace reversi::ui {
namespace {

constexpr float kHeadlineRow = 44;
constexpr float kCountBar = 34;
constexpr float kCountingTime = 1400;

std::string resultNotes(const ResultView& result) {
  return result.rating + (result.rating.empty() || result.detail.empty() ? "" : "\n") + result.detail;
}

/// Both sides are counted at one pace, so the winner's end goes on after the loser's has stopped.
void drawCount(Ui& ui, Rect bar, const ByColor<int>& discs, float share) {
  const int counted = static_cast<int>(std::ceil(share * static_cast<float>(std::max(discs.black, discs.white))));
  ui.paint.fill(bar, ui.theme.control, kRadius);
  const auto endOf = [](Rect rect, Color side, float width) {
    return side == Color::Black ? rect.cutLeft(width) : rect.cutRight(width);
  };
  const ByColor<Rgba> shades{felt::kBlackDisc.rim, felt::kWhiteDisc.body};
  // Each end has room for its count, however small, and the rest is shared out by discs.
  const float least = ui.paint.width(std::to_string(discs.black + discs.white), kTitleText) + 2 * kPadding;
  const float perDisc = (bar.width - 2 * least) / static_cast<float>(std::max(1, discs.black + discs.white));
  for (const Color side : kColors) {
    const int count = std::min(counted, discs[side]);
    ui.paint.pushClip(endOf(bar, side, least + perDisc * static_cast<float>(count)));
    ui.paint.fill(bar, shades[side], kRadius);
    ui.paint.popClip();
    const Rgba ink = side == Color::Black ? felt::kLabel : felt::kInk;
    ui.paint.text(endOf(bar, side, least), std::to_string(count), kTitleText, ink, Align::Centre);
  }
  ui.paint.outline(bar, faded(ui.theme.muted, 0.5F), kRadius, 1);
}

}  // namespace

float ResultCard::heightFor(const Ui& ui, const ResultView& result, float width) {
  const std::string notes = resultNotes(result);
  const float notesHeight = notes.empty() ? 0 : ui.paint.wrappedHeight(notes, kSmallText, width - 2 * kPadding) + 4;
  return 2 * kGap + kHeadlineRow + 4 + kCountBar + 4 + notesHeight;
}

void ResultCard::draw(Ui& ui, Rect rect, const ResultView& result, const Status& status) {
  if (!shownAt_) shownAt_ = ui.now;
  const float share = ui.reducedMotion ? 1 : std::min(1.0F, static_cast<float>(ui.now - *shownAt_) / kCountingTime);
  if (share < 1) ui.animate();
  card(ui, rect);
  if (result.won) ui.paint.outline(rect, ui.theme.accent, kRadius + 2, 2);
  // The same element as during the game, so that a screen reader hears it change.
  const std::string spoken =
      ui.text(Message("status.spoken").with("title", status.title).with("detail", status.detail));
  ui.element("status", {.role = "status", .rect = rect.inset(kGap).cutTop(1), .label = spoken});

  scrollArea(ui, "result", rect.inset(0, kGap), result.headline, [&](Rect& area) {
    area = area.inset(kPadding, 0);
    Rect top = area.cutTop(kHeadlineRow, 4);
    const float face = result.opponent ? 40 : 0;
    top = Rect::around(top.centre(),
                       std::min(top.width, face + kGap + ui.paint.width(result.headline, kFigureText) + 1), top.height);
    if (result.opponent) drawFace(ui.paint, top.cutLeft(face, kGap).centre(), 18, *result.opponent);
    ui.paint.text(top, result.headline, kFigureText, result.won ? ui.theme.accent : ui.theme.text, Align::Centre);
    drawCount(ui, area.cutTop(kCountBar, 4), result.discs, share);
    const std::string notes = resultNotes(result);
    if (notes.empty()) return;
    area.cutTop(4);
    const Rect place = area.cutTop(ui.paint.wrappedHeight(notes, kSmallText, area.width));
    if (!result.rating.empty()) ui.element("rating", {.role = "text", .rect = place, .label = result.rating});
    ui.paint.wrappedText(place, notes, kSmallText, ui.theme.muted, Align::Centre);
  });
}

}  // namespace reversi::ui
