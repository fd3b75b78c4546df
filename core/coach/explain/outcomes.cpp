// What a person can see where the two lines lead: a corner, a run of discs, or a count.
#include <algorithm>

#include "coach/explain/comparison.hpp"

namespace reversi::coach {
namespace {

/// Longer lines than this cannot be followed in a sentence.
constexpr int kMostQuoted = 6;
constexpr int kEstimateHorizon = 9;

/// A corner that one side gets in one line alone, where no other corner makes up for it.
Finding findCornerFate(const Comparison& lines) {
  const Step& step = lines.played;
  if (cornerLead(lines.betterLine.end(), step.player) <= cornerLead(lines.playedLine.end(), step.player))
    return std::nullopt;
  // Of two estimates, the longer line has seen more than the other could, and what lies far ahead is chance.
  const int horizon = lines.isCountable()
                          ? step.empties
                          : std::min({lines.playedLine.length(), lines.betterLine.length(), kEstimateHorizon});
  Finding found;
  const auto consider = [&](Square corner, Color side, const PlayedLine& line, const PlayedLine& other,
                            const char* key) {
    const auto taken = line.plays(side, corner);
    if (!taken || *taken >= horizon || other.plays(side, corner)) return;
    const double weight = kNotable + 1 - kWeightPerMove / 4 * *taken;
    if (found && found->weight >= weight) return;
    found = Claim{.theme = Theme::Corner,
                  .weight = weight,
                  .sentences = {lines.say(key).with("corner", corner.name())},
                  .marks = {corner},
                  .length = *taken + 1,
                  .target = corner};
  };
  for (const Square corner : corners(step.size)) {
    consider(corner, step.player, lines.betterLine, lines.playedLine, "coach.why.cornerWon");
    consider(corner, step.opponent, lines.playedLine, lines.betterLine, "coach.why.cornerLost");
  }
  return found;
}

/// Something to count for both sides, such as their safe moves.
struct Measure {
  const char* key;
  Theme theme;
  SquareSet (*squares)(const Position&, Color);
  /// What a lead of one is worth. It is negative for what a side wants less of.
  double worth;
};

SquareSet stableOf(const Position& position, Color side) { return stableDiscs(position) & position.discs(side); }
SquareSet frontierOf(const Position& position, Color side) { return frontierDiscs(position) & position.discs(side); }

/// The point at which the measure shows the difference best. It weighs what the measure says along the whole way.
Finding findDifference(const Comparison& lines, const Measure& measure) {
  if (lines.played.empties < kLeastEmptiesForMobility) return std::nullopt;
  const int horizon = std::min({lines.playedLine.length(), lines.betterLine.length(), kMostQuoted});
  const Color player = lines.played.player;
  const auto countsIn = [&](const Position& position) {
    return std::pair(measure.squares(position, player).count(), measure.squares(position, opposite(player)).count());
  };
  Finding found;
  double total = 0;
  double clearest = 0;
  double lastGain = 0;
  for (int moves = 1; moves <= horizon; ++moves) {
    const Position& played = lines.playedLine.after(moves);
    const Position& better = lines.betterLine.after(moves);
    if (played.toMove() != better.toMove()) break;
    const auto [own, theirs] = countsIn(better);
    const auto [otherOwn, otherTheirs] = countsIn(played);
    const double gain = measure.worth * ((own - theirs) - (otherOwn - otherTheirs));
    total += gain;
    lastGain = gain;
    const double clarity = gain / (kMostQuoted / 2.0 + moves);
    if (clarity <= clearest) continue;
    clearest = clarity;
    found = Claim{.theme = measure.theme,
                  .sentences = {lines.say(measure.key)
                                    .with("own", own)
                                    .with("theirs", theirs)
                                    .with("line", lines.betterLine.quote(0, moves - 1))
                                    .with("otherOwn", otherOwn)
                                    .with("otherTheirs", otherTheirs)
                                    .with("otherLine", lines.playedLine.quote(0, moves - 1))},
                  .marks = measure.squares(better, player),
                  .length = moves};
  }
  // A difference that does not last only shows that the two lines take their moves in another order.
  if (lastGain <= 0) return std::nullopt;
  // A count shows the effect of a cause, so any cause that is worth a word outweighs it.
  const double mean = total / horizon;
  if (found) found->weight = mean > 0 ? kSlight + (kNotable - kSlight) * mean / (mean + 1) : clearest;
  return found;
}

Finding findSafeMoves(const Comparison& lines) {
  return findDifference(lines, {"coach.why.safeMoves", Theme::Mobility, safeMovesOf, 1});
}

Finding findOuterDiscs(const Comparison& lines) {
  if (isLateEnoughForParity(lines.played)) return std::nullopt;
  return findDifference(lines, {"coach.why.outerDiscs", Theme::Wall, frontierOf, -0.4});
}

Finding findStableDiscs(const Comparison& lines) {
  return findDifference(lines, {"coach.why.stableDiscs", Theme::StableDiscs, stableOf, 0.2});
}

/// Where nothing else differs, the discs at the ends of the two lines do.
Finding findBareLines(const Comparison& lines) {
  if (auto count = countOf(lines))
    return Claim{.theme = Theme::ForcedResult, .sentences = {std::move(*count)}, .length = lines.played.empties};
  Message sentence = lines.say(lines.isCountable() ? "coach.why.provedLines" : "coach.why.bareLines")
                         .with("line", lines.betterLine.quote(0, kMostQuoted - 1))
                         .with("otherLine", lines.playedLine.quote(0, kMostQuoted - 1))
                         .with("number", lines.betterLine.end().officialScore()[lines.played.player])
                         .with("other", lines.playedLine.end().officialScore()[lines.played.player]);
  return Claim{.theme = lines.exact ? Theme::ForcedResult : Theme::BetterLine,
               .weight = lines.isCountable() ? kSlight : 0,
               .sentences = {std::move(sentence)},
               .length = kMostQuoted};
}

}  // namespace

std::vector<Claim> outcomesOf(const Comparison& lines) {
  return claimsOf(lines,
                  {findKeptDiscs, findCornerFate, findSafeMoves, findOuterDiscs, findStableDiscs, findBareLines});
}

}  // namespace reversi::coach
