// Edges and other discs that are won for good.
#include <algorithm>

#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

constexpr int kStabilityHorizon = 6;
constexpr int kLeastDiscs = 3;
/// Good moves often trade an edge for something else, so losing one must leave a wider gap in stable discs.
constexpr int kLeastEdgeSwing = 7;

/// The edge that holds most of `squares`.
Lane fullestEdge(const SquareSet& squares, int size) {
  return std::ranges::max(edges(size), {}, [&](const Lane& edge) { return (edge.squares() & squares).count(); });
}

/// The squares that a side holds after so many moves of the line, or comes to hold by its end.
SquareSet heldBy(Color side, const PlayedLine& line, int moves) {
  return line.after(moves).discs(side) | line.end().discs(side);
}

/// `discs` are stable for `side` in one line, and not held by it in the other.
void offerDiscs(Comparison& lines, Color side, const SquareSet& discs, int moves, int swing) {
  if (discs.count() < kLeastDiscs) return;
  const bool missed = side == lines.player;
  const Lane edge = fullestEdge(discs, lines.position.size());
  const SquareSet onEdge = discs & edge.squares();
  const bool isEdge = onEdge.count() >= kLeastDiscs && 2 * onEdge.count() >= discs.count();
  if (isEdge && swing < kLeastEdgeSwing) return;
  const char* edgeKey = missed ? "coach.why.missesEdge" : "coach.why.losesEdge";
  const char* discsKey = missed ? "coach.why.missesStable" : "coach.why.losesStable";
  const SquareSet& marks = isEdge ? onEdge : discs;
  Message sentence = lines.say(isEdge ? edgeKey : discsKey)
                         .with("count", marks.count())
                         .with("from", edge.corner.name())
                         .with("to", edge.farCorner.name());
  const double weight = std::min(2 + 0.7 * std::min(swing, 2 * discs.count()), 10.0) - 0.5 * moves + (isEdge ? 0.5 : 0);
  const Theme theme = isEdge ? Theme::Edge : Theme::StableDiscs;
  if (missed) return lines.offerMissed({weight, theme, lines.withLapse(std::move(sentence)), marks, moves});
  lines.offerAllowed({weight, theme, lines.withRemedy(std::move(sentence), lines.played.reply()), marks, moves});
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
    const SquareSet lost = (playedStable & played.discs(lines.opponent)) - heldBy(lines.opponent, lines.better, moves);
    const SquareSet won = (betterStable & better.discs(lines.player)) - heldBy(lines.player, lines.played, moves);
    offerDiscs(lines, lines.opponent, lost, moves, laterSwing);
    offerDiscs(lines, lines.player, won, moves, laterSwing);
  }
}

}  // namespace reversi::coach
