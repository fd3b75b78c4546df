// Wedges, attacks on unbalanced edges, and Stoner traps.
#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

constexpr int kEdgeHorizon = 6;

/// Whether the squares between the corner and `square` all hold discs of `side`.
bool runsFromCorner(const Position& position, const Lane& edge, Square square, Color side) {
  int steps = 1;
  while (steps < edge.length() - 1 && position.at(edge.at(steps)) == side) ++steps;
  return steps > 1 && edge.at(steps) == square;
}

std::optional<Claim> findWedge(const PlayedLine& line, int index) {
  const auto wedged = wedgedEdge(line, index);
  if (!wedged) return std::nullopt;
  const Color side = line.mover(index);
  const Position& after = line.after(index + 1);
  for (const Lane& edge : {*wedged, Lane{wedged->farCorner, wedged->corner}}) {
    if (after.at(edge.corner) || !runsFromCorner(after, edge, line.move(index), opposite(side))) continue;
    const auto taken = line.plays(side, edge.corner);
    return Claim{15, Theme::Wedge, phrase("coach.idea.wedgeToCorner", side).with("corner", edge.corner.name()),
                 edge.squares(), taken && *taken <= index + 4 ? *taken + 1 : 0};
  }
  for (int moves = index + 1; moves <= line.length(); ++moves) {
    if (2 * (line.after(moves).discs(side) & line.end().discs(side) & wedged->squares()).count() <= line.size())
      continue;
    return Claim{9.5, Theme::Wedge, phrase("coach.idea.wedgeToEdge", side), wedged->squares(), moves};
  }
  return Claim{6.5, Theme::Wedge, phrase("coach.idea.wedge", side), wedged->squares()};
}

/// `side` holds the whole edge but for both corners and the square beside `edge.corner`.
bool isUnbalanced(const Position& position, const Lane& edge, Color side) {
  const SquareSet gaps{edge.corner, edge.at(1), edge.farCorner};
  return (edge.squares() & position.empties()) == gaps && (edge.squares() - position.discs(side)) == gaps;
}

/// The victim can flip `attack` along the edge, but only by flipping the X-square too, which gives up the corner.
bool isAnswerTrapped(const Position& victim, const Lane& edge, Square attack, Square xSquare) {
  bool answerable = false;
  for (const Square answer : victim.legalMoves() & (edge.squares() - SquareSet{edge.corner})) {
    const SquareSet flips = victim.flips(answer);
    if (!flips.contains(attack)) continue;
    if (!flips.contains(xSquare) || victim.after(answer).whyIllegal(edge.corner)) return false;
    answerable = true;
  }
  return answerable;
}

}  // namespace

std::optional<Claim> findEdgeAttack(const PlayedLine& line, int index) {
  const Color side = line.mover(index);
  const Position& after = line.after(index + 1);
  for (const Lane& edge : edges(line.size())) {
    if (line.move(index) != diagonalFrom(edge.corner, line.size()).at(1)) continue;
    if (!isUnbalanced(after, edge, opposite(side))) continue;
    // The attack is empty unless the wedge can be played once the corner is taken.
    const Position victim = turnOf(after, opposite(side));
    const Position taken = victim.whyIllegal(edge.corner) ? after : victim.after(edge.corner);
    if (!movesOf(taken, side).contains(edge.at(1))) continue;
    const auto wedge = line.plays(side, edge.at(1));
    return Claim{16, Theme::UnbalancedEdge,
                 phrase("coach.idea.unbalancedEdge", side)
                     .with("corner", edge.corner.name())
                     .with("gap", edge.at(1).name())
                     .with("far", edge.farCorner.name()),
                 edge.squares(), wedge && *wedge <= index + 4 ? *wedge + 1 : 0};
  }
  return std::nullopt;
}

std::optional<Claim> findStonerTrap(const PlayedLine& line, int index) {
  const Color side = line.mover(index);
  const Square attack = line.move(index);
  const Position& after = line.after(index + 1);
  if (!isOnEdge(attack, line.size())) return std::nullopt;
  for (const Lane& edge : edges(line.size())) {
    const Square xSquare = diagonalFrom(edge.corner, line.size()).at(1);
    if (after.at(edge.corner) || after.at(edge.farCorner) || after.at(xSquare) != side) continue;
    if (!runsFromCorner(after, {edge.farCorner, edge.corner}, attack, opposite(side))) continue;
    if (!isAnswerTrapped(turnOf(after, opposite(side)), edge, attack, xSquare)) continue;
    return Claim{19, Theme::StonerTrap,
                 phrase("coach.idea.stonerTrap", side)
                     .with("far", edge.farCorner.name())
                     .with("disc", xSquare.name())
                     .with("corner", edge.corner.name()),
                 edge.squares() | SquareSet{xSquare}, index + 3};
  }
  return std::nullopt;
}

std::optional<Lane> wedgedEdge(const PlayedLine& line, int index) {
  if (!isOnEdge(line.move(index), line.size())) return std::nullopt;
  const SquareSet& theirs = line.after(index + 1).discs(opposite(line.mover(index)));
  for (const Lane& edge : edges(line.size())) {
    for (int steps = 1; steps < line.size() - 1; ++steps) {
      if (edge.at(steps) != line.move(index)) continue;
      if (theirs.contains(edge.at(steps - 1)) && theirs.contains(edge.at(steps + 1))) return edge;
    }
  }
  return std::nullopt;
}

void offerEdgeClaims(Comparison& lines) {
  lines.offerIdea(findStonerTrap, kEdgeHorizon);
  lines.offerIdea(findEdgeAttack, kEdgeHorizon);
  lines.offerIdea(findWedge, kEdgeHorizon);
}

}  // namespace reversi::coach
