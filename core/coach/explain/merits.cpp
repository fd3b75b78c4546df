// What the better move does, and the played one does not.
#include <algorithm>

#include "coach/explain/comparison.hpp"

namespace reversi::coach {
namespace {

constexpr int kOrderHorizon = 4;
/// A corner that brings no more stable discs than this is cheap.
constexpr int kCheapCorner = 3;

Finding findPreparedTactic(const Comparison& lines) {
  Finding found = findPreparation(lines.better, lines.lab);
  if (found && sameIdeaIn(lines.playedLine, {lines.betterLine, 2}, *found, lines.lab)) return std::nullopt;
  return found;
}

/// The reply that punishes the played move is impossible after the better one.
Finding findDeniedReply(const Comparison& lines) {
  const auto reply = lines.played.reply();
  Finding found = reply ? findDenial(lines.better, *reply) : std::nullopt;
  if (found)
    found->weight = kNotable + kWeightOfProof * lines.shareOf(lines.played.after, {*reply}) - lines.doubtAbout(*reply);
  return found;
}

/// That reply is still possible, but has to flip more, and the engine no longer likes it.
Finding findPoisonedReply(const Comparison& lines) {
  const auto reply = lines.played.reply();
  const auto tried = reply ? lines.lab.lineAfter(lines.better.after, *reply) : std::nullopt;
  if (!tried || lines.better.reply() == reply) return std::nullopt;
  const PlayedLine trial(lines.better.after, {*reply});
  const SquareSet extra = Step(trial, 0).flips() - lines.played.after.flips(*reply);
  if (extra.empty() || Step(trial, 0).outerFlips().count() <= Step(lines.playedLine, 1).outerFlips().count())
    return std::nullopt;
  const double drop = discsBetween(lines.lab.lines(lines.better.after).front().score, tried->score);
  const double share = std::min(lines.shareOf(lines.played.after, {*reply}), drop / lines.loss);
  return Claim{
      .theme = Theme::Access,
      .weight = kNotable - 1 + kWeightOfProof * share - lines.doubtAbout(*reply),
      .sentences = {lines.better.say("coach.why.poisons").with("square", reply->name()).with("squares", listOf(extra))},
      .marks = extra | SquareSet{*reply},
      .target = reply};
}

Finding findGainedAccess(const Comparison& lines) {
  const auto next = lines.better.followUp();
  if (!next || findAccess(lines.played, *next)) return std::nullopt;
  if (lines.playedLine.plays(lines.played.player, *next).value_or(kOrderHorizon + 1) <= kOrderHorizon)
    return std::nullopt;
  Finding found = findAccess(lines.better, *next);
  if (found) found->weight = kNotable - 1 + 0.8 * kWeightOfProof * lines.shareOf(lines.betterLine.after(2), {*next});
  return found;
}

/// The played move is good too, but only after the better one.
Finding findOrder(const Comparison& lines) {
  const auto later = lines.betterLine.plays(lines.played.player, lines.played.move);
  if (!later || *later > kOrderHorizon) return std::nullopt;
  return Claim{.theme = Theme::Tempo,
               .weight = kNotable + 1 - kWeightPerMove / 2 * *later,
               .sentences = {lines.say("coach.why.order").with("line", lines.betterLine.quote(0, *later))},
               .marks = {lines.better.move, lines.played.move},
               .length = *later + 1};
}

}  // namespace

std::vector<Claim> meritsOf(const Comparison& lines) {
  std::vector<Claim> merits = ideasOnlyOf(lines.better, lines.playedLine, lines.lab);
  for (const auto find : {findPreparedTactic, findDeniedReply, findPoisonedReply, findGainedAccess, findOrder}) {
    if (Finding found = find(lines)) merits.push_back(std::move(*found));
  }
  sortByWeight(merits);
  return merits;
}

Message excuseFor(const Comparison& lines, Square corner) {
  const Step& step = lines.better;
  const SquareSet alsoOpen = cornersOpenTo(lines.played.after, step.opponent);
  if (alsoOpen.contains(corner)) return lines.say("coach.why.sameCorner").with("corner", corner.name());
  if (const Finding repaid = findRepayment(step, corner, lines.lab)) return repaid->sentences.back();
  if (!alsoOpen.empty())
    return lines.say("coach.why.eitherCorner").with("corner", corner.name()).with("far", (*alsoOpen.begin()).name());
  if (const auto reply = step.reply(); reply && *reply != corner)
    return step.say("coach.why.cornerDeclined").with("corner", corner.name()).with("reply", reply->name());
  const int gain = stableGain(step.after, step.after.after(corner), step.opponent);
  return step.say(gain <= kCheapCorner ? "coach.why.cheapCorner" : "coach.why.dearCorner")
      .with("corner", corner.name())
      .with("count", gain);
}

}  // namespace reversi::coach
