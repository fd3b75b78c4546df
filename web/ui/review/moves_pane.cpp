#include "ui/review/moves_pane.hpp"

#include "ui/kit/panels.hpp"
#include "ui/review/score_graph.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

void MovesPane::draw(Ui& ui, Rect rect, const ReviewView& view) {
  ReviewSession& session = review_.session();
  std::optional<GraphPress> press;
  if (view.showsNumbers) {
    const Rect top = rect.cutTop(std::clamp(rect.height * 0.3F, kControlHeight + kGap, 150.0F), kPanelGap);
    card(ui, top);
    press = scoreGraph(ui, top.inset(kGap, std::min((top.height - kControlHeight) / 2, kGap)), *view.report, view);
  }
  const auto node = moves_.draw(ui, rect, view.moves, view.shown);
  if (node) session.jumpTo(*node);
  if (press && press->moves) session.jumpToMove(*press->moves);
  if (press && !press->moves) session.showTurningPoint();
}

}  // namespace reversi::ui
