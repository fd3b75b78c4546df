#include "ui/review/dealt_moves.hpp"

#include "ui/kit/panels.hpp"

namespace reversi::ui {

void dealtMovesControl(Ui& ui, Rect& area, ReviewSession& session) {
  if (!session.canMarkDealt()) return;
  constexpr auto kFewerIcon = Icon{0xe11c};
  const int dealt = session.game().givenMoves;
  Rect row = area.cutTop(kControlHeight, kGap);
  const auto step = [&](const char* key, Icon icon, int to) {
    const bool possible = to >= 0 && to <= session.game().last().number;
    const Button spec{ui.text(key), icon, Button::Look::Plain, Button::Shape::IconOnly, possible};
    const Rect rect = to < dealt ? row.cutLeft(kControlHeight, kGap) : row.cutRight(kControlHeight, kGap);
    if (button(ui, key, rect, spec)) session.markDealt(to);
  };
  step("dealt.fewer", kFewerIcon, dealt - 1);
  step("dealt.more", icons::kPlus, dealt + 1);
  const std::string words = ui.text(dealt > 0 ? Message("dealt.count").with("count", dealt) : Message("dealt.none"));
  ui.element("dealt", {.role = "alert", .rect = row, .label = words});
  ui.paint.text(row, words, kBodyText, ui.theme.text, Align::Centre);
}

}  // namespace reversi::ui
