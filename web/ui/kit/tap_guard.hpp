#pragma once

#include <vector>

#include "ports/clock.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// Keeps a tap from hitting what has only just come under the finger. For a moment it lays a shield there: an empty
/// element above all others, which stops pointers but neither keys nor screen readers.
class TapGuard {
 public:
  explicit TapGuard(Clock& clock) : clock_(clock) {}

  /// The player has done something. A tap is shielded if it changed what lies under it, or raised a notice.
  void afterInput(const Action& action, const std::vector<Target>& targets);
  /// The player has done nothing, so may be aiming at any control that has gone. Its place is shielded.
  void afterOwnChange(const std::vector<Target>& targets);

  /// Adds the shields that stand to the elements of a pass.
  void declareShields(std::vector<MirrorNode>& nodes) const;

 private:
  struct Shield {
    int id;
    Rect rect;
    Ticket expiry;
  };

  void raise(Rect rect);

  Clock& clock_;
  /// As the player last saw them.
  std::vector<Target> targets_;
  std::vector<Shield> shields_;
  int lastId_ = 0;
};

}  // namespace reversi::ui
