#include "ui/board/disc_animation.hpp"

#include <cmath>
#include <numbers>

namespace reversi::ui {
namespace {

constexpr float kPlaceTime = 120;
constexpr float kFlipTime = 280;
/// Flips ripple outwards from the move, and a long line is hurried so as to end before the reply.
constexpr float kDelayPerSquare = 50;
constexpr float kLongestDelay = 300;

float flipDelay(const BoardView& view, Square square) {
  if (!view.lastMove || !view.lastFlips.contains(square)) return 0;
  const int distance =
      std::max(std::abs(square.column() - view.lastMove->column()), std::abs(square.row() - view.lastMove->row()));
  return std::min(kLongestDelay, kDelayPerSquare * static_cast<float>(distance));
}

}  // namespace

void DiscAnimation::draw(Ui& ui, const BoardGrid& grid, const BoardView& view) {
  if (shown_ != view.position) {
    before_ = std::exchange(shown_, view.position);
    changedAt_ = ui.now;
  }
  if (ui.reducedMotion || (before_ && before_->rules() != grid.rules)) before_.reset();

  const auto elapsed = static_cast<float>(ui.now - changedAt_);
  for (const Color color : kColors) {
    for (const Square square : view.position.discs(color)) {
      const std::optional<Color> was = before_ ? before_->at(square) : color;
      const float progress =
          std::max(0.0F, was ? (elapsed - flipDelay(view, square)) / kFlipTime : elapsed / kPlaceTime);
      const Point centre = grid.centreOf(square);
      if (was == color || progress >= 1) {
        ui.paint.disc(centre, grid.discRadius(), color);
        continue;
      }
      ui.animate();
      if (was) {
        const float angle = progress * std::numbers::pi_v<float>;
        const float lifted = grid.discRadius() * (1 + 0.12F * std::sin(angle));
        ui.paint.disc(centre, lifted, progress < 0.5F ? *was : color, 1, std::abs(std::cos(angle)));
      } else {
        ui.paint.disc(centre, grid.discRadius() * (1.12F - 0.12F * progress), color, 0.6F + 0.4F * progress);
      }
    }
  }
}

}  // namespace reversi::ui
