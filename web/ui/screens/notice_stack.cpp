#include "ui/screens/notice_stack.hpp"

#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

constexpr float kSignWidth = 26;

enum class Answer { None, Act, Dismiss };

Answer drawNotice(Ui& ui, Rect& area, const Notice& notice) {
  const std::string words = ui.text(notice.message);
  const std::string action = notice.action ? ui.text(notice.action->label) : "";
  const float actionWidth = action.empty() ? 0 : ui.paint.width(action, kStrongText) + 2 * kPadding;
  const float signWidth = notice.warning ? kSignWidth : 0;
  const float textWidth = area.width - kPadding - signWidth - actionWidth - kControlHeight - 2 * 4;
  const float textHeight = ui.paint.wrappedHeight(words, kSmallText, textWidth);
  Rect rect = area.cutTop(std::max(kControlHeight + 2 * 4, textHeight + 2 * kGap), 4);

  const Rgba edge = notice.warning ? ui.theme.attention : ui.theme.accent;
  card(ui, rect);
  ui.paint.outline(rect, edge, kRadius + 2, 1.5F);
  Answer answer = Answer::None;
  ui.group(std::to_string(notice.id), {.role = "notice", .rect = rect}, [&] {
    rect.cutLeft(kPadding);
    if (notice.warning) ui.paint.icon(rect.cutLeft(kSignWidth - kGap, kGap).centre(), icons::kWarning, 18, edge);
    const Rect text = Rect::around(rect.cutLeft(textWidth, 4).centre(), textWidth, textHeight);
    ui.element("text", {.role = "alert", .rect = text, .label = words});
    ui.paint.wrappedText(text, words, kSmallText, ui.theme.text);
    Rect row = Rect::around(rect.centre(), rect.width, kControlHeight);
    if (notice.action && button(ui, "action", row.cutLeft(actionWidth), {action})) answer = Answer::Act;
    const Button close{ui.text("notice.dismiss"), icons::kClose, Button::Look::Quiet, Button::Shape::IconOnly};
    if (button(ui, "dismiss", row.cutLeft(kControlHeight), close)) answer = Answer::Dismiss;
  });
  return answer;
}

}  // namespace

void drawNotices(Ui& ui, Rect header, Notices& notices) {
  if (notices.all().empty()) return;
  Rect area{header.x, header.y, header.width, ui.screen.bottom() - header.y};
  Answer answer = Answer::None;
  int answered = 0;
  ui.group("notices", {.role = "notices", .rect = area, .label = ui.text("notice.label")}, [&] {
    for (const Notice& notice : notices.all()) {
      if (const Answer given = drawNotice(ui, area, notice); given != Answer::None) {
        answer = given;
        answered = notice.id;
      }
    }
  });
  if (answer == Answer::Act) notices.act(answered);
  if (answer == Answer::Dismiss) notices.dismiss(answered);
}

}  // namespace reversi::ui
