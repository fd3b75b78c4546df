#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace reversi {

/// Corners that one side holds from the start of a standard game: a1, then the opposite one, then the top right one.
struct Handicap {
  static constexpr int kMostCorners = 4;

  Color side = Color::Black;
  int corners = 1;

  auto operator<=>(const Handicap&) const = default;
};

/// A start that has a name, and with it rows of its own in the player's record.
struct GameKind {
  Rules rules;
  std::optional<Handicap> handicap;

  /// None for a position that was set up in any other way.
  static std::optional<GameKind> startingAt(const Position& start);
  /// The same, but such a position goes by its rules alone.
  static GameKind of(const Position& start) { return startingAt(start).value_or(GameKind{start.rules()}); }
  Position start() const;
  /// The standard game on even terms, on any size.
  bool isPlain() const { return rules.isStandard() && !handicap; }

  /// "10", "anti" or "8-white-2".
  std::string name() const;
  static std::optional<GameKind> parse(std::string_view name);

  auto operator<=>(const GameKind&) const = default;
};

}  // namespace reversi
