#pragma once

#include <algorithm>

namespace reversi::ui {

struct Point {
  float x = 0;
  float y = 0;
};

/// Layout is done by cutting pieces off a rectangle. A cut takes its gap too, and never more than is left.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, std::max(0.0F, width - 2 * across), std::max(0.0F, height - 2 * down)};
  }
  constexpr Rect inset(float all) const { return inset(all, all); }

  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  constexpr Rect within(Rect other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
            std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
  }

  constexpr Rect cutTop(float size, float gap = 0) {
    const Rect piece{x, y, width, std::min(size, height)};
    y += take(height, size + gap);
    return piece;
  }
  constexpr Rect cutBottom(float size, float gap = 0) {
    const Rect piece{x, bottom() - std::min(size, height), width, std::min(size, height)};
    take(height, size + gap);
    return piece;
  }
  constexpr Rect cutLeft(float size, float gap = 0) {
    const Rect piece{x, y, std::min(size, width), height};
    x += take(width, size + gap);
    return piece;
  }
  constexpr Rect cutRight(float size, float gap = 0) {
    const Rect piece{right() - std::min(size, width), y, std::min(size, width), height};
    take(width, size + gap);
    return piece;
  }

  /// One of `count` equal columns.
  constexpr Rect column(int index, int count, float gap) const {
    const float step = (width + gap) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - gap, height};
  }

  bool operator==(const Rect&) const = default;

 private:
  static constexpr float take(float& from, float amount) {
    const float taken = std::min(from, amount);
    from -= taken;
    return taken;
  }
};

}  // namespace reversi::ui
