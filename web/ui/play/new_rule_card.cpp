#include "ui/play/new_rule_card.hpp"

#include "ui/board/board_painter.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {

bool newRuleCard(Ui& ui, Rect rect, const RuleCard& rule) {
  card(ui, rect);
  const Rect close = Rect::around(rect.cutRight(kControlHeight).centre(), kControlHeight, kControlHeight);
  const Rect picture = rect.cutLeft(rect.height).inset(6);
  ui.element("rule-picture", {.role = "img", .rect = picture, .label = ui.text(rule.pictureText)});
  drawBoardPicture(ui.paint, picture, rule.picture);

  const std::string words = ui.text(rule.text);
  const float height = std::min(rect.height, ui.paint.wrappedHeight(words, kSmallText, rect.width));
  rect = Rect::around(rect.centre(), rect.width, height);
  ui.element("rule", {.role = "text", .rect = rect, .label = words});
  ui.paint.wrappedText(rect, words, kSmallText, ui.theme.text);
  return button(ui, "rule-close", close,
                {ui.text("variant.gotIt"), icons::kClose, Button::Look::Quiet, Button::Shape::IconOnly});
}

}  // namespace reversi::ui
