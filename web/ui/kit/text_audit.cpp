#include "ui/kit/text_audit.hpp"

namespace reversi::ui {
namespace {

/// Rounding to device pixels may cost this much.
constexpr float kAuditSlack = 1;

bool overlaps(Rect first, Rect second) {
  const Rect shared = first.within(second);
  return shared.width > kAuditSlack && shared.height > kAuditSlack;
}

}  // namespace

void TextAudit::noteLine(std::string_view text, Rect ink, Rect window, bool scrolls) {
  const Rect shown = ink.within(window);
  if (shown.width < ink.width - kAuditSlack || (!scrolls && shown.height < ink.height - kAuditSlack)) noteCut(text);
  noteCover(shown);
  lines_.push_back({std::string(text), shown});
}

void TextAudit::noteCut(std::string_view text) { faults_.push_back("cut: " + std::string(text)); }

void TextAudit::noteCover(Rect rect) {
  for (const Line& line : lines_) {
    if (overlaps(line.shown, rect)) faults_.push_back("covered: " + line.text);
  }
}

}  // namespace reversi::ui
