// Corners taken, threatened and sacrificed, and the diagonals that lead to them.
#include <algorithm>

#include "coach/explain/ideas.hpp"

namespace reversi::coach {
namespace {

/// A corner that is won later than this many moves on is too far off to learn from.
constexpr int kCornerHorizon = 8;
/// Within how many moves after a corner is taken its price must be paid.
constexpr int kRepaymentHorizon = 3;
/// A reply is forced when every other is worse by this many discs.
constexpr double kForcingStake = 4;
constexpr int kLargestCornerRegion = 4;

/// `side` is on the X-square of the empty corner, and the run of discs behind it is all its own.
bool holdsDiagonal(const Position& position, const Lane& diagonal, Color side) {
  if (position.at(diagonal.corner)) return false;
  int steps = 1;
  while (steps < diagonal.length() && position.at(diagonal.at(steps)) == side) ++steps;
  return steps > 2 && (steps == diagonal.length() || !position.at(diagonal.at(steps)));
}

/// Whether `side` could play the X-square and keep the corner out of reach.
bool canPlayXSquareSafely(const Position& position, const Lane& diagonal, Color side) {
  const Position turn = turnOf(position, side);
  if (turn.whyIllegal(diagonal.at(1))) return false;
  const Position after = turn.after(diagonal.at(1));
  return holdsDiagonal(after, diagonal, side) && after.whyIllegal(diagonal.corner);
}

/// What the sacrifice buys in a line that starts with it, and in which the corner is taken at `taken`.
Finding repaymentIn(const PlayedLine& line, int taken) {
  const Step offer(line, 0);
  const Square corner = line.move(taken);
  const auto repaid = [&](const char* key, double weight, int at, std::optional<Theme> means) {
    return Claim{.theme = Theme::Sacrifice,
                 .weight = weight - kWeightPerMove * (at - 2),
                 .sentences = {offer.say(key)
                                   .with("corner", corner.name())
                                   .with("square", line.move(at).name())
                                   .with("line", line.quote(0, at))},
                 .marks = {corner, line.move(at)},
                 .length = at + 1,
                 .target = corner,
                 .means = means};
  };
  for (int at = taken + 1; at < std::min(line.length(), taken + 1 + kRepaymentHorizon); ++at) {
    if (line.mover(at) != offer.player) continue;
    const auto edge = wedgedEdge({line, at});
    if (edge && edge->squares().contains(corner))
      return repaid("coach.why.offersForWedge", kTactical + 0.5, at, Theme::Wedge);
    if ((corners(offer.size) - offer.before.legalMoves()).contains(line.move(at)))
      return repaid("coach.why.offersForCorner", kTactical - 0.5, at, std::nullopt);
  }
  const SquareSet region = emptyRegion(line.after(taken), corner);
  const auto last = line.playsLast(offer.player, region);
  if (region.count() > kLargestCornerRegion || !last || *last > taken + kRepaymentHorizon + 2) return std::nullopt;
  return repaid("coach.why.offersForLastMove", kStrong + 1, *last, Theme::Parity);
}

}  // namespace

int stableGain(const Position& before, const Position& after, Color side) {
  return (stableDiscs(after) & after.discs(side)).count() - (stableDiscs(before) & before.discs(side)).count();
}

Finding findCorner(const Step& step) {
  const SquareSet all = corners(step.size);
  if (all.contains(step.move)) {
    const int gain = stableGain(step.before, step.after, step.player);
    return Claim{.theme = Theme::Corner,
                 .weight = kStrong + 1 + 0.3 * std::min(gain, step.size),
                 .sentences = {step.say("coach.why.takesCorner").with("count", gain)},
                 .marks = {step.move},
                 .length = step.index + 1,
                 .target = step.move};
  }
  for (int at = step.index + 1; at < std::min(step.line.length(), step.index + 1 + kCornerHorizon); ++at) {
    const Square corner = step.line.move(at);
    // Once a corner goes the other way, it is a trade.
    if (step.line.mover(at) == step.opponent && all.contains(corner)) break;
    if (step.line.mover(at) != step.player || !(all - step.before.legalMoves()).contains(corner)) continue;
    // A corner that is answered by a wedge was a sacrifice, and is no prize.
    if (at + 1 < step.line.length() && step.line.mover(at + 1) == step.opponent && wedgedEdge({step.line, at + 1}))
      break;
    return Claim{.theme = Theme::Corner,
                 .weight = kTactical + 0.5 - 1.5 * kWeightPerMove * (at - step.index),
                 .sentences = {step.say("coach.why.winsCorner")
                                   .with("corner", corner.name())
                                   .with("line", step.line.quote(step.index, at))},
                 .marks = {corner},
                 .length = at + 1,
                 .target = corner};
  }
  return std::nullopt;
}

Finding findCornerThreat(const Step& step, Lab& lab) {
  const auto reply = step.reply();
  if (!reply || corners(step.size).contains(*reply)) return std::nullopt;
  const SquareSet parried = cornersOpenTo(step.after, step.player) - step.before.legalMoves() -
                            cornersOpenTo(step.line.after(step.index + 2), step.player);
  if (parried.empty()) return std::nullopt;
  const Square corner = *parried.begin();
  const bool isForced = lab.costOfBarring(step.after, {*reply}) >= kForcingStake;
  const bool isAlongDiagonal = step.after.afterPass().flips(corner).contains(diagonalFrom(corner, step.size).at(1));
  return Claim{
      .theme = isAlongDiagonal ? Theme::Diagonal : Theme::Edge,
      .weight = isForced ? kNotable + 1.5 : kSlight,
      .sentences = {step.say("coach.why.threatensCorner").with("corner", corner.name()).with("reply", reply->name())},
      .marks = {corner, *reply},
      .length = step.index + 3,
      .target = corner};
}

Finding findRepayment(const Step& step, Square corner, Lab& lab) {
  const auto taken = step.line.plays(step.opponent, corner);
  if (taken && *taken <= step.index + 3) {
    std::vector<Square> rest = step.line.first(step.line.length());
    rest.erase(rest.begin(), rest.begin() + step.index);
    if (Finding found = repaymentIn({step.before, rest}, *taken - step.index)) {
      found->length += step.index;
      return found;
    }
    if (*taken == step.index + 1) return std::nullopt;
  }
  // The line declines the corner for now. What if it were taken at once?
  auto accepted = lab.lineAfter(step.after, corner);
  if (!accepted) return std::nullopt;
  accepted->moves.insert(accepted->moves.begin(), step.move);
  Finding found = repaymentIn({step.before, accepted->moves}, 1);
  if (found) found->length = step.index + 1;
  return found;
}

Finding findSacrifice(const Step& step, Lab& lab) {
  for (const Square corner : step.opened() & corners(step.size)) {
    if (Finding found = findRepayment(step, corner, lab)) return found;
  }
  return std::nullopt;
}

Finding findHold(const Step& step) {
  for (const Square corner : corners(step.size)) {
    const Lane diagonal = diagonalFrom(corner, step.size);
    if (!holdsDiagonal(step.after, diagonal, step.player) || holdsDiagonal(step.before, diagonal, step.player))
      continue;
    if (step.after.legalMoves().contains(corner)) continue;
    // A hold that is cut at once has bought a move, and no more.
    const auto lost = step.line.plays(step.opponent, corner);
    return Claim{.theme = Theme::Diagonal,
                 .weight = lost && *lost <= step.index + 3 ? kNotable + 1 : kTactical,
                 .sentences = {step.say("coach.why.holdsDiagonal").with("corner", corner.name())},
                 .marks = diagonal.squares(),
                 .length = step.index + 2,
                 .target = corner};
  }
  return std::nullopt;
}

Finding findCut(const Step& step) {
  for (const Square corner : corners(step.size)) {
    const Lane diagonal = diagonalFrom(corner, step.size);
    if (!holdsDiagonal(step.before, diagonal, step.opponent)) continue;
    if (!step.after.afterPass().flips(corner).contains(diagonal.at(1))) continue;
    const Square cut = *(diagonal.squares() & (step.flips() | SquareSet{step.move})).begin();
    const auto taken = step.line.plays(step.player, corner);
    return Claim{
        .theme = Theme::Diagonal,
        .weight = taken ? kTactical + 0.5 : kNotable + 1,
        .sentences = {step.say("coach.why.cutsDiagonal").with("disc", cut.name()).with("corner", corner.name())},
        .marks = diagonal.squares(),
        .length = taken && *taken <= step.index + 4 ? *taken + 1 : step.index + 1,
        .target = corner};
  }
  return std::nullopt;
}

Finding findDiagonalGuard(const Step& step, Lab& lab) {
  if (corners(step.size).contains(step.move)) return std::nullopt;
  for (const Square corner : corners(step.size)) {
    const Lane diagonal = diagonalFrom(corner, step.size);
    const Square xSquare = diagonal.at(1);
    if (!canPlayXSquareSafely(step.before, diagonal, step.opponent) || step.after.whyIllegal(xSquare)) continue;
    if (!step.after.after(xSquare).flips(corner).contains(xSquare)) continue;
    const auto threat = lab.threat(step.before);
    return Claim{
        .theme = Theme::Diagonal,
        .weight = threat && threat->moves.front() == xSquare ? kStrong + 1 : kSlight,
        .sentences =
            {step.say("coach.why.guardsDiagonal").with("square", xSquare.name()).with("corner", corner.name())},
        .marks = diagonal.squares(),
        .length = step.index + 1,
        .target = corner};
  }
  return std::nullopt;
}

}  // namespace reversi::coach
