// Stoner traps, attacks along edges, wedges, and fights for a tempo.
#include <algorithm>

#include "coach/explain/ideas.hpp"

namespace reversi::coach {
namespace {

Square xSquareOf(Square corner, int size) { return diagonalFrom(corner, size).at(1); }

/// Whether `side` could take the corner by flipping discs of this edge.
bool reachesAlong(const Position& position, const Lane& edge, Square corner, Color side) {
  return !(turnOf(position, side).flips(corner) & edge.squares()).empty();
}

/// The victim, who is to move, can flip `attack` along the edge, but only by flipping the X-square too, which gives up
/// the corner.
bool isAnswerTrapped(const Position& victim, const Lane& edge, Square attack) {
  bool answerable = false;
  for (const Square answer : victim.legalMoves() & edge.squares()) {
    const SquareSet flips = victim.flips(answer);
    if (!flips.contains(attack)) continue;
    if (!flips.contains(xSquareOf(edge.corner, victim.size())) || victim.after(answer).whyIllegal(edge.corner))
      return false;
    answerable = true;
  }
  return answerable;
}

/// Whether the side to move, which holds the X-square of `edge.corner`, springs a trap with this move on the edge.
bool springsTrap(const Position& position, const Lane& edge, Square attack) {
  const Color side = position.toMove();
  if (!edge.squares().contains(attack) || position.whyIllegal(attack)) return false;
  const Position after = position.after(attack);
  if (after.at(edge.corner) || after.at(xSquareOf(edge.corner, after.size())) != side) return false;
  return reachesAlong(after, edge, edge.farCorner, side) && isAnswerTrapped(after, edge, attack);
}

std::optional<Square> trapAttack(const Position& position, const Lane& edge) {
  for (const Square attack : edge.squares()) {
    if (springsTrap(position, edge, attack)) return attack;
  }
  return std::nullopt;
}

Claim trapClaim(Message sentence, const Lane& edge, int size, double weight, int length) {
  const Square xSquare = xSquareOf(edge.corner, size);
  return {.theme = Theme::StonerTrap,
          .weight = weight,
          .sentences = {std::move(sentence)
                            .with("far", edge.farCorner.name())
                            .with("disc", xSquare.name())
                            .with("corner", edge.corner.name())},
          .marks = edge.squares() | SquareSet{xSquare},
          .length = length,
          .target = edge.corner};
}

/// The move takes the X-square, and the attack follows in the line or, failing that, is threatened.
Finding findTrapSet(const Step& step, const Lane& edge) {
  if (step.move != xSquareOf(edge.corner, step.size) || step.after.legalMoves().contains(edge.corner))
    return std::nullopt;
  const auto claim = [&](Square attack, double weight, int length) {
    Claim set =
        trapClaim(step.say("coach.why.setsTrap").with("square", attack.name()), edge, step.size, weight, length);
    set.payoff = attack;
    return set;
  };
  for (const int later : {step.index + 2, step.index + 4}) {
    if (later > step.line.length() || step.line.after(later).toMove() != step.player) break;
    if (const auto attack = trapAttack(step.line.after(later), edge)) return claim(*attack, kDecisive, later + 3);
  }
  const auto threat = trapAttack(step.after.afterPass(), edge);
  return threat ? Finding(claim(*threat, kTactical + 1, step.index + 2)) : std::nullopt;
}

/// A tempo is worth most when the opponent is short of moves.
double worthOfTempo(const Position& position, Color opponent) {
  constexpr int kFewMoves = 3;
  return std::clamp(0.5 * (kFewMoves - safeMovesOf(position, opponent).count()), -1.5, 1.0);
}

}  // namespace

Finding findStonerTrap(const Step& step) {
  for (const Lane& edge : edges(step.size)) {
    if (springsTrap(step.before, edge, step.move))
      return trapClaim(step.say("coach.why.springsTrap"), edge, step.size, kDecisive, step.index + 3);
    if (Finding set = findTrapSet(step, edge)) return set;
  }
  return std::nullopt;
}

bool isUnbalanced(const Position& position, const Lane& edge, Color side) {
  const SquareSet gaps{edge.corner, edge.at(1), edge.farCorner};
  return (edge.squares() & position.empties()) == gaps && (edge.squares() - position.discs(side)) == gaps;
}

Finding findEdgeAttack(const Step& step) {
  for (const Lane& edge : edges(step.size)) {
    if (emptyCornerBeside(step.before, step.move) != edge.corner) continue;
    if (!isUnbalanced(step.after, edge, step.opponent)) continue;
    // The attack is empty unless the corner is on offer, and the wedge can be played once it is taken.
    if (step.after.whyIllegal(edge.corner)) continue;
    const Square gap = edge.at(1);
    const auto wedge = step.line.plays(step.player, gap);
    if (!wedge && !movesOf(step.after.after(edge.corner), step.player).contains(gap)) continue;
    return Claim{.theme = Theme::UnbalancedEdge,
                 .weight = kDecisive - 1,
                 .sentences = {step.say("coach.why.attacksEdge")
                                   .with("corner", edge.corner.name())
                                   .with("square", gap.name())
                                   .with("far", edge.farCorner.name())},
                 .marks = edge.squares(),
                 .length = wedge && *wedge <= step.index + 4 ? *wedge + 1 : step.index + 1,
                 .target = edge.corner,
                 .payoff = gap,
                 .means = Theme::Wedge};
  }
  return std::nullopt;
}

Finding findCornerAttack(const Step& step) {
  if (corners(step.size).contains(step.move) || wedgedEdge(step)) return std::nullopt;
  for (const Lane& edge : edges(step.size)) {
    const auto taken = step.line.plays(step.player, edge.corner);
    if (!edge.squares().contains(step.move) || !taken || *taken < step.index) continue;
    const auto reaches = [&](const Position& position) {
      return reachesAlong(position, edge, edge.corner, step.player);
    };
    if (step.before.legalMoves().contains(edge.corner) || !reaches(step.after)) continue;
    if (!reaches(step.line.after(step.index + 2)) || !reaches(step.line.after(*taken))) continue;
    return Claim{
        .theme = Theme::Edge,
        .weight = kTactical + 0.5,
        .sentences =
            {step.say("coach.why.attacksCSquare").with("disc", edge.at(1).name()).with("corner", edge.corner.name())},
        .marks = {edge.corner, edge.at(1)},
        .length = *taken <= step.index + 4 ? *taken + 1 : step.index + 1,
        .target = edge.corner,
        .includes = "coach.why.winsCorner"};
  }
  return std::nullopt;
}

std::optional<Lane> wedgedEdge(const Step& step) {
  const SquareSet& theirs = step.after.discs(step.opponent);
  for (const Lane& edge : edges(step.size)) {
    for (int steps = 1; steps < step.size - 1; ++steps) {
      if (edge.at(steps) != step.move) continue;
      if (theirs.contains(edge.at(steps - 1)) && theirs.contains(edge.at(steps + 1))) return edge;
    }
  }
  return std::nullopt;
}

Finding findWedge(const Step& step) {
  const auto edge = wedgedEdge(step);
  if (!edge) return std::nullopt;
  Claim claim{.theme = Theme::Wedge, .marks = edge->squares(), .length = step.index + 1, .target = step.move};
  const SquareSet ends{edge->corner, edge->farCorner};
  for (const Square corner : ends) {
    if (!reachesAlong(step.after, *edge, corner, step.player)) continue;
    const auto taken = step.line.plays(step.player, corner);
    if (taken && *taken <= step.index + 4) claim.length = *taken + 1;
    claim.weight = kTactical + 1;
    claim.sentences = {step.say("coach.why.wedgesToCorner").with("corner", corner.name())};
    return claim;
  }
  // A wedge matters where it stops a corner from spreading along an edge that is still open.
  const bool stopsCorner = !(ends & step.after.discs(step.opponent)).empty();
  const bool isEdgeOpen = !(edge->squares() & step.after.empties()).empty();
  claim.weight = isEdgeOpen ? (stopsCorner ? kStrong + 0.5 : kNotable + 0.5) : kSlight;
  claim.sentences = {step.say("coach.why.wedges")};
  return claim;
}

int endOfEdgeFight(const Step& step) {
  const auto all = edges(step.size);
  const auto edge = std::ranges::find_if(all, [&](const Lane& one) { return one.squares().contains(step.move); });
  int last = step.index;
  if (edge == all.end()) return last;
  const SquareSet between = edge->squares() - corners(step.size);
  while (last + 1 < step.line.length() && between.contains(step.line.move(last + 1))) ++last;
  return last;
}

Finding findTempo(const Step& step) {
  if (!isOnEdge(step.move, step.size) || corners(step.size).contains(step.move)) return std::nullopt;
  if (!step.reply()) return std::nullopt;
  const int last = endOfEdgeFight(step);
  const Position& settled = step.line.after(last + 1);
  if (step.line.mover(last) != step.player || settled.toMove() != step.opponent) return std::nullopt;
  // Where a corner is given up, the move is a sacrifice or a blunder, and not spare.
  const bool isFree = (cornersOpenTo(settled, step.opponent) - cornersOpenTo(step.before, step.opponent)).empty();
  const double weight =
      isFree && step.empties >= kLeastEmptiesForMobility ? kStrong + worthOfTempo(settled, step.opponent) : kSlight;
  Claim claim{.theme = Theme::Tempo, .weight = weight, .length = last + 2};
  for (int index = step.index; index <= last; ++index) claim.marks.insert(step.line.move(index));
  if (last > step.index) {
    claim.sentences = {step.say("coach.why.winsEdgeFight").with("line", step.line.quote(step.index, last))};
    claim.includes = "coach.why.spareMove";
    return claim;
  }
  // A new move on the edge itself, which the line declines, gives the opponent nothing.
  if (std::ranges::any_of(step.openedSafe(), [&](Square square) { return !isOnEdge(square, step.size); }))
    return std::nullopt;
  claim.sentences = {step.say("coach.why.spareMove").with("reply", step.reply()->name())};
  return claim;
}

}  // namespace reversi::coach
