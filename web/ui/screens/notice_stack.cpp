#include "ui/screens/notice_stack.hpp"

#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

constexpr float kSignWidth = 26;
constexpr float kNoticeGap = 6;

enum class Answer { None, Act, Dismiss };

/// The sizes of a notice's parts, at one width.
struct NoticeShape {
  NoticeShape(const Ui& ui, const Notice& notice, float width)
      : words(ui.text(notice.message)),
        action(notice.action ? ui.text(notice.action->label) : ""),
        actionWidth(action.empty() ? 0 : std::min(width * 0.36F, ui.paint.width(action, kStrongText) + 2 * kPadding)),
        textWidth(width - kPadding - (notice.warning ? kSignWidth : 0) - actionWidth - kControlHeight - 2 * 4),
        textHeight(ui.paint.wrappedHeight(words, kSmallText, textWidth)),
        height(std::max(kControlHeight + 2 * 2, textHeight + 2 * 6)) {}

  std::string words;
  std::string action;
  float actionWidth;
  float textWidth;
  float textHeight;
  float height;
};

/// The first of the latest notices that fit. The others wait until those have gone.
std::size_t firstShownNotice(const Ui& ui, const Notices& notices, float width) {
  std::size_t first = notices.all().size();
  for (float height = 0; first > 0; --first) {
    height += NoticeShape(ui, notices.all()[first - 1], width).height;
    if (height > ui.screen.height / 4 && first < notices.all().size()) break;
  }
  return first;
}

Answer drawNotice(Ui& ui, Rect& area, const Notice& notice) {
  const auto [words, action, actionWidth, textWidth, textHeight, height] = NoticeShape(ui, notice, area.width);
  area.cutTop(kNoticeGap);
  Rect rect = area.cutTop(height);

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

float noticesHeight(const Ui& ui, const Notices& notices, float width) {
  float height = 0;
  for (const Notice& notice : std::span(notices.all()).subspan(firstShownNotice(ui, notices, width))) {
    height += kNoticeGap + NoticeShape(ui, notice, width).height;
  }
  return height;
}

void drawNotices(Ui& ui, Rect area, Notices& notices) {
  if (notices.all().empty()) return;
  Answer answer = Answer::None;
  int answered = 0;
  ui.group("notices", {.role = "notices", .rect = area, .label = ui.text("notice.label")}, [&] {
    for (const Notice& notice : std::span(notices.all()).subspan(firstShownNotice(ui, notices, area.width))) {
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
