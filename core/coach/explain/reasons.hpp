#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "coach/analysis.hpp"
#include "text/message.hpp"

namespace reversi::coach {

enum class Theme {
  Corner,
  BesideCorner,
  Wall,
  Mobility,
  Edge,
  StableDiscs,
  Parity,
  Wedge,
  UnbalancedEdge,
  StonerTrap,
  Sacrifice,
  Tempo,
  Diagonal,
  Access,
  Swindle,
  ForcedResult,
  BetterLine,
};

inline constexpr int kThemeCount = static_cast<int>(Theme::BetterLine) + 1;

/// The last two themes say what was lost, and not why.
constexpr bool isCause(Theme theme) { return theme < Theme::ForcedResult; }

/// "corner" to "betterLine", as JSON spells it.
std::string_view themeName(Theme theme);
std::optional<Theme> parseTheme(std::string_view name);
Message themeLabel(Theme theme);

/// Why a move is worse than the best, and what to draw.
struct Reason {
  Theme theme = Theme::BetterLine;
  /// The idea is the better move's, and the player missed it. Otherwise the played move fell for it.
  bool missed = false;
  /// What the error allows, and what the better move does. Sides go by their colours.
  Message sentence;
  /// The squares that the sentence is about, in the line that holds the idea.
  SquareSet marks;
  /// As much of each line as it takes to see the point: at least its first move. Passes are left out.
  std::vector<Square> played;
  std::vector<Square> better;

  bool operator==(const Reason&) const = default;
};

/// Every claim that is true of the two lines, the likeliest cause first. The last is BetterLine, which claims nothing.
std::vector<Reason> reasonsFor(const Position& position, const Analysis& analysis);
Reason reasonFor(const Position& position, const Analysis& analysis);

/// The idea in a best move that goes against a beginner's instincts, by offering a corner or touching an empty one.
std::optional<Reason> praiseFor(const Position& position, const Line& best);

/// A reason's sentence with "you" for `mover`, the side that made the error.
Message spokenTo(Color mover, Message sentence);

}  // namespace reversi::coach
