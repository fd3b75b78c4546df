#include "ui/screens/help_dialog.hpp"

#include "ui/board/board_painter.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

constexpr float kPictureSize = 108;

}  // namespace

void drawRule(Ui& ui, Rect& area, const RuleCard& rule) {
  const std::string id(rule.title);
  Rect words = area;
  const Rect picture = words.cutLeft(kPictureSize, kPadding).cutTop(kPictureSize);
  heading(ui, id, words, ui.text(rule.title));
  paragraph(ui, id + "-text", words, ui.text(rule.text), kSmallText, ui.theme.text);
  ui.element(id + "-picture", {.role = "img", .rect = picture, .label = ui.text(rule.pictureText)});
  drawBoardPicture(ui.paint, picture, rule.picture);
  area.cutTop(std::max(kPictureSize + kPadding, words.y - area.y));
}

void drawRules(Ui& ui, Rect& area, Variant variant) {
  for (const RuleCard& rule : ruleCards(variant)) drawRule(ui, area, rule);
}

bool helpDialog(Ui& ui) {
  const auto content = [&](Rect& area) {
    drawRules(ui, area);
    for (const Variant variant : {Variant::Anti, Variant::Octagon}) drawRule(ui, area, variantCard(variant));
    heading(ui, "keys", area, ui.text("help.keysTitle"));
    paragraph(ui, "keys-text", area, ui.text("help.keys"), kSmallText, ui.theme.text);
  };
  return dialog(ui, "help", {.title = ui.text("help.title"), .content = content, .width = 480});
}

}  // namespace reversi::ui
