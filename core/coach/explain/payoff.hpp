#pragma once

#include "coach/explain/claims.hpp"

// A true claim can be a coincidence. It is said only where the two lines bear it out.
namespace reversi::coach {

/// How much better off the player is along the better line, by what can be seen on the boards.
double payoffOf(const PlayedLine& played, const PlayedLine& better);

/// The payoff from which a theme is at least three times as frequent among errors as among good moves.
double leastPayoff(Theme theme);

}  // namespace reversi::coach
