#include "ui/kit/tap_guard.hpp"

#include <algorithm>
#include <ranges>
#include <string>

namespace reversi::ui {
namespace {

/// Longer than the gap in a double tap, and shorter than it takes to read something new and aim at it.
constexpr Milliseconds kShieldTime = 400;
/// The side of the square in which a finger that has not moved on comes down again.
constexpr float kFingerSpread = 64;

const Target* topAt(const std::vector<Target>& targets, Point point) {
  for (const Target& target : std::views::reverse(targets)) {
    if (target.shown.contains(point)) return &target;
  }
  return nullptr;
}

bool isStillAt(const Target& target, const std::vector<Target>& targets, Point point) {
  const Target* top = topAt(targets, point);
  return top != nullptr && top->id == target.id && top->meaning == target.meaning;
}

/// A notice tells of something done, such as a deletion. Doing that again is not a further step of the same thing.
bool hasNewNotice(const std::vector<Target>& before, const std::vector<Target>& after) {
  return std::ranges::any_of(after, [&](const Target& target) {
    return target.kind == Target::Kind::Notice && std::ranges::find(before, target.id, &Target::id) == before.end();
  });
}

}  // namespace

void TapGuard::afterInput(const Action& action, const std::vector<Target>& targets) {
  const auto tapped = std::ranges::find(targets_, action.target, &Target::id);
  if (action.pointer && tapped != targets_.end()) {
    const Rect rect = tapped->rect;
    const Point finger{rect.x + action.pointer->x * rect.width, rect.y + action.pointer->y * rect.height};
    if (!isStillAt(*tapped, targets, finger)) {
      raise(Rect::around(finger, kFingerSpread, kFingerSpread));
    } else if (hasNewNotice(targets_, targets)) {
      raise(tapped->shown);
    }
  }
  targets_ = targets;
}

void TapGuard::afterOwnChange(const std::vector<Target>& targets) {
  if (targets == targets_) return;
  for (const Target& target : targets_) {
    const Point centre = target.shown.centre();
    const bool wasOnOffer = target.kind == Target::Kind::Control && topAt(targets_, centre) == &target;
    if (wasOnOffer && !isStillAt(target, targets, centre)) raise(target.shown);
  }
  targets_ = targets;
}

void TapGuard::declareShields(std::vector<MirrorNode>& nodes) const {
  std::string after;
  for (const MirrorNode& node : nodes) {
    if (node.parent.empty()) after = node.id;
  }
  for (const Shield& shield : shields_) {
    nodes.push_back({"/shield-" + std::to_string(shield.id), "", after, {.role = "shield", .rect = shield.rect}});
    after = nodes.back().id;
  }
}

void TapGuard::raise(Rect rect) {
  const int id = ++lastId_;
  const auto lower = [this, id] { std::erase_if(shields_, [id](const Shield& shield) { return shield.id == id; }); };
  shields_.push_back({id, rect, clock_.after(kShieldTime, lower)});
}

}  // namespace reversi::ui
