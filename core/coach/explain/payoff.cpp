// The weights are rounded from a logistic fit that tells errors from good moves.
#include "coach/explain/payoff.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace reversi::coach {
namespace {

/// The safe moves that leave at most one flipped disc beside an empty square.
int countQuietMoves(const Position& position, Color side) {
  const Position turn = turnOf(position, side);
  const auto isQuiet = [&](Square move) {
    return (turn.flips(move) & neighbours(position.empties() - SquareSet{move}, position.size())).count() <= 1;
  };
  return static_cast<int>(std::ranges::count_if(safeMovesOf(position, side), isQuiet));
}

/// The small regions with an odd number of squares that only `side` can enter.
int countReservedRegions(const Position& position, Color side) {
  constexpr int kLargestReserved = 7;
  const SquareSet theirs = movesOf(position, opposite(side));
  int count = 0;
  for (SquareSet own = movesOf(position, side) - theirs; !own.empty();) {
    const SquareSet region = emptyRegion(position, *own.begin());
    own = own - region;
    if (region.count() % 2 == 1 && region.count() <= kLargestReserved && (region & theirs).empty()) ++count;
  }
  return count;
}

/// What counts all along a line: room to move, now and later, and a footing on the edges.
double footing(const Position& position, Color side) {
  const int size = position.size();
  const SquareSet own = position.discs(side);
  const SquareSet stable = stableDiscs(position) & own;
  const SquareSet apart = stable | neighbours(corners(size) & position.empties(), size);
  const auto edgeDiscs = std::ranges::count_if(own - apart, [&](Square disc) { return isOnEdge(disc, size); });
  const int laterMoves = (neighbours(position.discs(opposite(side)), size) & position.empties()).count();
  const double squares = 1.9 * laterMoves - 2.6 * (frontierDiscs(position) & own).count() +
                         1.5 * static_cast<double>(edgeDiscs) + 1.2 * stable.count();
  return 1.3 * std::log1p(movesOf(position, side).count()) + std::log1p(countQuietMoves(position, side)) +
         0.7 * countReservedRegions(position, side) + 0.8 * (corners(size) & own).count() + squares / size;
}

/// What counts where a line ends: stable discs, corners to take, and the last move.
double harvest(const Position& position, Color side) {
  const int size = position.size();
  const int empties = position.empties().count();
  const double filled = 1 - static_cast<double>(empties) / (size * size);
  const bool movesLast = position.toMove() == side && !position.isOver() && empties % 2 == 1;
  return 1.8 * (stableDiscs(position) & position.discs(side)).count() / size +
         0.6 * (movesOf(position, side) & corners(size)).count() + (movesLast ? 1.6 * filled * filled : 0);
}

}  // namespace

double payoffOf(const PlayedLine& played, const PlayedLine& better) {
  const Color player = played.mover(0);
  const int last = std::min(played.length(), better.length());
  const auto meanGain = [&](int first, double (*measure)(const Position&, Color)) {
    const auto lead = [&](const Position& position) {
      return measure(position, player) - measure(position, opposite(player));
    };
    double sum = 0;
    for (int moves = first; moves <= last; ++moves) sum += lead(better.after(moves)) - lead(played.after(moves));
    return sum / (last - first + 1);
  };
  // The last two, so that it does not matter who has just moved.
  return meanGain(1, footing) + meanGain(std::max(1, last - 1), harvest);
}

double leastPayoff(Theme theme) {
  switch (theme) {
    case Theme::Swindle:
    case Theme::Sacrifice: return -1.2;
    case Theme::Corner:
    case Theme::Parity: return -1;
    case Theme::BesideCorner: return -0.8;
    case Theme::UnbalancedEdge: return -0.5;
    case Theme::Wedge:
    case Theme::StonerTrap: return -0.3;
    case Theme::StableDiscs:
    case Theme::Tempo: return 0.3;
    case Theme::Edge:
    case Theme::Wall: return 0.6;
    case Theme::Diagonal:
    case Theme::Access: return 0.9;
    case Theme::Mobility: return 1.5;
    default: return -std::numeric_limits<double>::infinity();
  }
}

}  // namespace reversi::coach
