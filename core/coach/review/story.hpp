#pragma once

#include <optional>
#include <vector>

#include "coach/review/report.hpp"

// What a player should take from a reviewed game. `own` is the player's side, if one is.
namespace reversi::coach {

inline constexpr int kMostKeyMoments = 3;

/// Indices into `report.moves`, in the order of play: the turning point, the costliest errors, and one move to praise.
std::vector<int> keyMomentsOf(const Report& report, std::optional<Color> own);

/// One sentence on how the game went.
Message describeGame(const Report& report, std::optional<Color> own = {});

}  // namespace reversi::coach
