#pragma once

#include <optional>

#include "rules/position.hpp"

namespace reversi {

/// Sets up a position disc by disc.
class PositionEditor {
 public:
  explicit PositionEditor(const Position& position) : position_(position) {}

  const Position& position() const { return position_; }
  bool isPlayable() const { return !position_.isOver(); }

  /// Puts the brush's disc on the square, or takes it off again.
  void touch(Square square);
  void setToMove(Color side);
  void clear();
  /// The usual start, under any rules.
  void reset(Rules rules) { position_ = Position::start(rules); }
  /// Keeps the discs if the variant has their squares.
  void setVariant(Variant variant);

  /// None erases.
  std::optional<Color> brush = Color::Black;

 private:
  Position position_;
};

}  // namespace reversi
