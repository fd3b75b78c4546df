#include "protocol/time_manager.hpp"

#include <algorithm>
#include <cstdint>

namespace reversi {
namespace {

/// From here the solver answers at once, so the moves that follow need no share.
constexpr int kQuickEmpties = 16;
/// Shares kept in hand, for those moves and for surprises.
constexpr int kSpareShares = 2;
/// The time that passes on the clock, but not in the search, at each move.
constexpr int kLag = 20;

int asLimit(std::int64_t milliseconds) {
  return static_cast<int>(std::clamp<std::int64_t>(milliseconds, 1, INT32_MAX));
}

/// What is left after the lag of so many moves. Even a short time must leave something to think with.
std::int64_t usable(std::int64_t milliseconds, int moves) {
  return std::max(milliseconds - std::int64_t{kLag} * moves, milliseconds / 2);
}

std::int64_t shareOf(const Period& period, int movesInGame) {
  const int moves = std::min(period.moves, movesInGame);
  return usable(period.milliseconds, moves) / moves;
}

}  // namespace

TimeLeft TimeLeft::afterMove(int milliseconds) const {
  TimeLeft next = *this;
  std::int64_t left = std::int64_t{now.milliseconds} - milliseconds;
  if (left < 0 && now.moves == 0 && overtime.moves > 0) {
    left += overtime.milliseconds;
    next.now.moves = overtime.moves;
  }
  next.now.milliseconds = static_cast<int>(std::clamp<std::int64_t>(left + increment, 0, INT32_MAX));
  if (next.now.moves == 1 && overtime.moves > 0) {
    next.now = overtime;
  } else if (next.now.moves > 1) {
    --next.now.moves;
  }
  return next;
}

int timeForMove(const TimeLeft& clock, int empties) {
  const int movesInGame = std::max((empties + 1) / 2, 1);
  if (clock.now.moves > 0) return asLimit(shareOf(clock.now, movesInGame));

  const int shares = std::max(empties - kQuickEmpties, 0) / 2 + kSpareShares;
  const std::int64_t share = usable(clock.now.milliseconds, movesInGame) / shares;
  // With overtime to follow, the main time may run out in the middle of a move.
  if (clock.overtime.moves > 0) return asLimit(share + shareOf(clock.overtime, movesInGame));
  // The increment comes only after the move, so it cannot be spent before it is there.
  return asLimit(std::min(share + clock.increment, usable(clock.now.milliseconds, 1) * 3 / 4));
}

}  // namespace reversi
