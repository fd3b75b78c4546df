#include <algorithm>

#include "coach/claims.hpp"
#include "coach/features.hpp"

namespace reversi::coach {
namespace {

constexpr int kStabilityHorizon = 6;
constexpr int kLeastDiscs = 3;

struct Edge {
  Square from;
  Square to;
  SquareSet squares;
};

/// The part of `squares` on the edge that holds most of them.
Edge fullestEdge(const SquareSet& squares, int size) {
  const int last = size - 1;
  Edge fullest;
  for (Edge edge : {Edge{{0, 0}, {last, 0}}, Edge{{0, last}, {last, last}}, Edge{{0, 0}, {0, last}},
                    Edge{{last, 0}, {last, last}}}) {
    const bool isRow = edge.from.row() == edge.to.row();
    for (const Square square : squares) {
      if (isRow ? square.row() == edge.from.row() : square.column() == edge.from.column()) edge.squares.insert(square);
    }
    if (edge.squares.count() > fullest.squares.count()) fullest = edge;
  }
  return fullest;
}

/// The squares that a side holds after so many moves of the line, or comes to hold by its end.
SquareSet heldBy(Color side, const PlayedLine& line, int moves) {
  return line.after(moves).discs(side) | line.end().discs(side);
}

/// `discs` are stable for one side in one line, and not held by that side in the other.
void offerDiscs(Comparison& lines, const SquareSet& discs, int moves, int swing, const char* edgeKey, const char* key) {
  if (discs.count() < kLeastDiscs) return;
  const double weight = std::min(2 + 0.7 * std::min(swing, 2 * discs.count()), 10.5) - 0.3 * moves;
  const Edge edge = fullestEdge(discs, lines.position.size());
  if (edge.squares.count() >= kLeastDiscs && 2 * edge.squares.count() >= discs.count()) {
    lines.offer({weight + 0.5, Theme::Edge,
                 lines.say(edgeKey)
                     .with("count", edge.squares.count())
                     .with("from", edge.from.name())
                     .with("to", edge.to.name()),
                 edge.squares, moves, moves});
  } else {
    lines.offer({weight, Theme::StableDiscs, lines.say(key).with("count", discs.count()), discs, moves, moves});
  }
}

}  // namespace

void offerStabilityClaims(Comparison& lines) {
  // On a board that is all but full every disc is stable, and counting them would only repeat the score.
  const int horizon =
      std::min({lines.played.length(), lines.better.length(), kStabilityHorizon, lines.position.empties().count() - 2});
  const auto stableLead = [&](const Position& position, const SquareSet& stable) {
    return (stable & position.discs(lines.player)).count() - (stable & position.discs(lines.opponent)).count();
  };
  int laterSwing = lines.position.size() * lines.position.size();
  for (int moves = horizon; moves >= 1; --moves) {
    const Position& played = lines.played.after(moves);
    const Position& better = lines.better.after(moves);
    const SquareSet playedStable = stableDiscs(played);
    const SquareSet betterStable = stableDiscs(better);
    // A gap that closes again later in the lines came only from the order of the moves.
    laterSwing = std::min(laterSwing, stableLead(better, betterStable) - stableLead(played, playedStable));
    if (laterSwing < kLeastDiscs) return;
    offerDiscs(lines, (playedStable & played.discs(lines.opponent)) - heldBy(lines.opponent, lines.better, moves),
               moves, laterSwing, "coach.why.losesEdge", "coach.why.losesStable");
    offerDiscs(lines, (betterStable & better.discs(lines.player)) - heldBy(lines.player, lines.played, moves), moves,
               laterSwing, "coach.why.missesEdge", "coach.why.missesStable");
  }
}

}  // namespace reversi::coach
