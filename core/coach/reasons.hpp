#pragma once

#include <string_view>
#include <vector>

#include "coach/analysis.hpp"
#include "text/message.hpp"

namespace reversi::coach {

enum class Theme { Corner, BesideCorner, Wall, Mobility, Edge, StableDiscs, Parity, ForcedResult, BetterLine };

/// "corner" to "betterLine", as JSON spells it.
std::string_view themeName(Theme theme);

/// Why a move is worse than the best, and what to draw on the position before it.
struct Reason {
  Theme theme = Theme::BetterLine;
  Message sentence;
  /// The squares that the sentence is about.
  SquareSet marks;
  /// As much of each line as it takes to see the point: at least its first move. Passes are left out.
  std::vector<Square> played;
  std::vector<Square> better;

  bool operator==(const Reason&) const = default;
};

/// The weightiest claim that is true of the two lines. Where none is, the theme is BetterLine and nothing is claimed.
Reason reasonFor(const Position& position, const Analysis& analysis);

}  // namespace reversi::coach
