#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rules/game_tree.hpp"

// The customary names of 8x8 openings.
namespace reversi {

struct Opening {
  /// The catalogue key of its name.
  std::string_view key;
  /// One way to reach it, from f5.
  std::string_view moves;
};

std::span<const Opening> allOpenings();

/// The opening that is exactly this position, in any of the four orientations and by any order of moves.
std::optional<Opening> openingAt(const Position& position);

/// The latest opening that the line up to `node` went through.
std::optional<Opening> openingOf(const GameTree& game, NodeId node);

}  // namespace reversi
