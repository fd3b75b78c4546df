#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/square.hpp"

namespace reversi {

/// What a player drew on a position: an arrow or, where both squares are one, a ring.
struct Drawing {
  Square from;
  Square to;

  /// Reads a name whose squares are on a board of this size.
  static std::optional<Drawing> parse(std::string_view name, int size);

  bool isRing() const { return from == to; }
  /// "c3-e5", or "c3-c3" for a ring.
  std::string name() const { return from.name() + '-' + to.name(); }

  auto operator<=>(const Drawing&) const = default;
};

}  // namespace reversi
