// Corners lost, missed, risked and sacrificed.
#include <algorithm>

#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

/// A corner that changes hands later than this is too far off to learn from.
constexpr int kCornerHorizon = 10;
/// How many moves after a corner is given up its price must be paid.
constexpr int kRepaymentHorizon = 6;

int cornerLead(const Position& position, Color side) {
  const SquareSet all = corners(position.size());
  return (position.discs(side) & all).count() - (position.discs(opposite(side)) & all).count();
}

/// The index of the move at which `side` takes the corner in one line, if it does not in the other, and that other
/// line is long enough to tell.
std::optional<int> takenOnlyIn(const PlayedLine& line, const PlayedLine& other, Square corner, Color side) {
  const auto index = line.plays(side, corner);
  if (!index || *index >= kCornerHorizon || other.end().at(corner) == side) return std::nullopt;
  return other.length() > *index || other.end().isOver() ? index : std::nullopt;
}

/// The corner that the opponent can take at once after the played move, and not after the better one.
void offerOpenedCorner(Comparison& lines, Square corner) {
  if (!movesOf(lines.played.after(1), lines.opponent).contains(corner)) return;
  if (movesOf(lines.better.after(1), lines.opponent).contains(corner)) return;
  const auto index = lines.played.plays(lines.opponent, corner);
  if (index && cornerLead(lines.played.end(), lines.player) > cornerLead(lines.better.end(), lines.player)) return;
  if (!index && lines.played.end().at(corner)) return;
  const SquareSet bridge = turnOf(lines.played.after(1), lines.opponent).flips(corner);
  const SquareSet flipped = bridge & neighbours({corner}, lines.position.size()) & lines.played.flips(0);
  const bool wasOpen = movesOf(lines.position, lines.opponent).contains(corner);
  const bool poisoned = !wasOpen && !flipped.empty() && !emptyCornerBeside(lines.position, lines.played.move(0));
  Message fault =
      lines.say(poisoned ? "coach.why.poisonedCorner" : "coach.why.givesCorner").with("corner", corner.name());
  if (poisoned) fault = std::move(fault).with("disc", (*flipped.begin()).name());
  lines.offerAllowed({index == 1 ? 14.5 : 11.0,
                      poisoned ? Theme::Access : Theme::Corner,
                      lines.withRemedy(std::move(fault), corner),
                      {corner},
                      index == 1 ? 2 : 1});
}

void offerLostCorner(Comparison& lines, Square corner) {
  const auto index = takenOnlyIn(lines.played, lines.better, corner, lines.opponent);
  if (!index) return;
  const bool beside = emptyCornerBeside(lines.position, lines.played.move(0)) == corner;
  Message fault =
      lines.say(beside ? "coach.why.besideLostCorner" : "coach.why.losesCorner").with("corner", corner.name());
  lines.offerAllowed({beside ? 12.5 - 0.2 * *index : 9 - 0.8 * *index,
                      beside ? Theme::BesideCorner : Theme::Corner,
                      lines.withRemedy(std::move(fault), corner),
                      {corner},
                      *index + 1});
}

void offerMissedCorner(Comparison& lines, Square corner) {
  const auto index = takenOnlyIn(lines.better, lines.played, corner, lines.player);
  if (!index) return;
  Message chance = lines.say(*index == 0 ? "coach.why.missesCorner" : "coach.why.missesCornerLater");
  lines.offerMissed({*index == 0 ? 12 : 9 - 0.8 * *index,
                     Theme::Corner,
                     lines.withLapse(std::move(chance).with("corner", corner.name())),
                     {corner},
                     *index + 1});
}

void offerRiskySquare(Comparison& lines) {
  const Square move = lines.played.move(0);
  const auto corner = emptyCornerBeside(lines.position, move);
  if (!corner || lines.played.end().at(*corner) == lines.player) return;
  // The warning would mislead where the better move runs the same risk, or the corner goes either way.
  if (emptyCornerBeside(lines.position, lines.better.move(0)) || lines.better.end().at(*corner) == lines.opponent)
    return;
  const bool diagonal = !isOnEdge(move, lines.position.size());
  Message fault = lines.say(diagonal ? "coach.why.xSquare" : "coach.why.cSquare").with("corner", corner->name());
  lines.offerAllowed({diagonal ? 10.5 : 3.5, Theme::BesideCorner, lines.withRemedy(std::move(fault), {}), {*corner}});
}

/// What the other side gets for the corner that is taken at `index`: a wedge beside it, another corner, or the last
/// move in its region. The claim's sentence names that.
std::optional<Claim> repaymentFor(const PlayedLine& line, int index) {
  const Color side = opposite(line.mover(index));
  const Square corner = line.move(index);
  const auto repaid = [&](double weight, const char* key, int at) {
    return Claim{
        weight, Theme::Sacrifice, Message(key).with("gain", line.move(at).name()), {corner, line.move(at)}, at + 1};
  };
  for (int at = index + 1; at < std::min(line.length(), index + kRepaymentHorizon); ++at) {
    if (line.mover(at) != side) continue;
    const auto edge = wedgedEdge(line, at);
    if (edge && edge->squares().contains(corner)) return repaid(15.2, "coach.gain.wedge", at);
    const bool isCorner = corners(line.size()).contains(line.move(at));
    if (isCorner && !movesOf(line.after(0), side).contains(line.move(at))) return repaid(11, "coach.gain.corner", at);
  }
  const SquareSet region = emptyRegion(line.after(index), corner);
  const auto last = line.fills(region);
  if (region.count() > 4 || !last || line.mover(*last) != side || *last >= index + kRepaymentHorizon)
    return std::nullopt;
  return repaid(9.5, "coach.gain.lastMove", *last);
}

/// The played move takes a corner that was bait.
void offerBait(Comparison& lines) {
  const SquareSet all = corners(lines.position.size());
  if (!all.contains(lines.played.move(0)) || all.contains(lines.better.move(0))) return;
  auto claim = repaymentFor(lines.played, 0);
  if (!claim) return;
  const Square gain = lines.played.move(claim->moves - 1);
  const auto anyway = lines.better.plays(lines.opponent, gain);
  if (anyway && *anyway < claim->moves + 2) return;
  claim->sentence = lines.withRemedy(lines.say("coach.why.bait").with("return", claim->sentence), gain);
  lines.offerAllowed(std::move(*claim));
}

}  // namespace

std::optional<Claim> findSacrifice(const PlayedLine& line, int index) {
  const Color victim = opposite(line.mover(index));
  const SquareSet opened = movesOf(line.after(index + 1), victim) - movesOf(line.after(index), victim);
  for (const Square corner : opened& corners(line.size())) {
    const auto taken = line.plays(victim, corner);
    if (!taken || *taken > index + 3) continue;
    auto claim = repaymentFor(line, *taken);
    if (!claim) continue;
    claim->sentence = Message("coach.idea.sacrifice").with("corner", corner.name()).with("return", claim->sentence);
    return claim;
  }
  return std::nullopt;
}

void offerCornerClaims(Comparison& lines) {
  offerRiskySquare(lines);
  offerBait(lines);
  // A side with good moves left is not forced to sacrifice, so only a prompt one is taken to be meant.
  lines.offerIdea(findSacrifice, 2);
  // One corner traded for another explains nothing.
  const bool behind = cornerLead(lines.played.end(), lines.player) < cornerLead(lines.better.end(), lines.player);
  for (const Square corner : corners(lines.position.size()) & lines.position.empties()) {
    offerOpenedCorner(lines, corner);
    if (!behind) continue;
    offerLostCorner(lines, corner);
    offerMissedCorner(lines, corner);
  }
}

}  // namespace reversi::coach
