// What the played move allows: first the reply that matters, then what that reply does.
#include <algorithm>

#include "coach/explain/comparison.hpp"

namespace reversi::coach {
namespace {

constexpr int kLostCornerHorizon = 10;
/// The opponent's tactics are looked for at its first three turns.
constexpr int kTacticHorizon = 6;
constexpr int kMostSquaresNamed = 4;

Finding findOpenedCorner(const Comparison& lines) {
  const Step& step = lines.played;
  const SquareSet open = cornersOpenTo(step.after, step.opponent);
  const SquareSet onlyNow = open - lines.better.after.legalMoves();
  const int openAnyway = cornersOpenTo(lines.better.after, step.opponent).count();
  if (open.count() <= openAnyway) return std::nullopt;
  const Square corner = step.reply() && onlyNow.contains(*step.reply()) ? *step.reply() : *onlyNow.begin();
  const auto taken = step.line.plays(step.opponent, corner);
  const auto takenAnyway = lines.betterLine.plays(step.opponent, corner);
  const bool goesAnyway = takenAnyway && *takenAnyway < kLostCornerHorizon;
  if (goesAnyway || (!taken && step.line.end().at(corner))) return std::nullopt;
  double weight = kTactical;
  if (taken == 1) weight += 0.8 * kWeightOfProof * lines.shareOf(step.after, {corner});

  Claim claim{
      .theme = Theme::Corner, .weight = weight, .marks = {corner}, .length = taken == 1 ? 2 : 1, .target = corner};
  const auto disc = discThatOpens(step, corner);
  const char* key = "coach.why.opensCorner";
  if (!step.opened().contains(corner)) {
    key = "coach.why.ignoresCorner";
  } else if (emptyCornerBeside(step.before, step.move) == corner) {
    claim.theme = Theme::BesideCorner;
  } else if (disc) {
    key = "coach.why.flipsToCorner";
    claim.marks.insert(*disc);
  }
  claim.sentences = {step.say(key).with("corner", corner.name()).with("disc", disc.value_or(corner).name())};
  return claim;
}

Finding findRiskySquare(const Comparison& lines) {
  const Step& step = lines.played;
  const auto corner = emptyCornerBeside(step.before, step.move);
  if (!corner || emptyCornerBeside(step.before, lines.better.move) == corner) return std::nullopt;
  if (lines.betterLine.plays(step.opponent, *corner) || step.line.plays(step.player, *corner)) return std::nullopt;
  const bool isXSquare = !isOnEdge(step.move, step.size);
  Claim claim{.theme = Theme::BesideCorner, .marks = {*corner}, .target = corner};
  if (const auto taken = step.line.plays(step.opponent, *corner); taken && *taken < kLostCornerHorizon) {
    claim.weight = kTactical + (isXSquare ? 1.5 : 0.5) - kWeightPerMove * *taken;
    claim.length = *taken + 1;
    claim.sentences = {
        step.say("coach.why.besideLostCorner").with("corner", corner->name()).with("line", step.line.quote(0, *taken))};
    return claim;
  }
  if (emptyCornerBeside(step.before, lines.better.move) || step.empties < kLeastEmptiesForMobility) return std::nullopt;
  claim.weight = isXSquare ? kStrong + 2 : kNotable - 1;
  claim.sentences = {step.say(isXSquare ? "coach.why.xSquare" : "coach.why.cSquare").with("corner", corner->name())};
  return claim;
}

/// The ideas that the opponent has in the played line alone. One counts for more the sooner it comes, and the more of
/// the loss goes when its move is barred.
void addAllowedIdeas(const Comparison& lines, std::vector<Claim>& faults) {
  const PlayedLine& line = lines.playedLine;
  for (int index = 1; index < std::min(line.length(), kTacticHorizon); ++index) {
    if (line.mover(index) == lines.played.player) continue;
    const Step step(line, index);
    for (Claim& claim : ideasOnlyOf(step, lines.betterLine, lines.lab)) {
      const bool isReply = index == 1;
      // A corner that is taken at once is told as a fault of the move itself.
      if (claim.theme == Theme::Corner && claim.target == step.move) continue;
      const bool isContested = isReply && step.move == lines.better.move;
      if ((!isReply || isContested) && !isTactic(claim)) continue;
      const double doubt = 1 - lines.shareOf(step.before, {step.move});
      claim.weight -= 0.5 * kWeightOfProof * doubt + 2 * kWeightPerMove * (index - 1);
      if (lines.betterLine.plays(step.player, step.move).value_or(kLostCornerHorizon) < kLostCornerHorizon)
        claim.weight -= 0.4 * kWeightOfProof;
      Message leadIn = lines.played.say(isReply ? "coach.why.allows" : "coach.why.leadsTo")
                           .with("square", step.move.name())
                           .with("line", line.quote(0, index - 1));
      if (isContested) {
        leadIn = lines.played.say("coach.why.sharedSquare").with("square", step.move.name());
        claim.weight += 1;
      }
      claim.sentences.insert(claim.sentences.begin(), std::move(leadIn));
      faults.push_back(std::move(claim));
    }
  }
}

Finding findSharedSquare(const Comparison& lines) {
  const Step& step = lines.played;
  if (step.reply() != lines.better.move) return std::nullopt;
  // Where the two squares merely change hands, each is wanted by both.
  if (lines.better.reply() == step.move) return std::nullopt;
  return Claim{.theme = Theme::Tempo,
               .weight = kNotable + 1 + 0.7 * kWeightOfProof * lines.shareOf(step.after, {lines.better.move}),
               .sentences = {step.say("coach.why.sharedSquare").with("square", lines.better.move.name())},
               .marks = {lines.better.move},
               .length = 2,
               .target = lines.better.move};
}

/// The replies that the move opens and the better one does not: the best reply alone, if barring it does as much.
Finding findOpenedMoves(const Comparison& lines) {
  const Step& step = lines.played;
  const auto reply = step.reply();
  const SquareSet opened = step.opened() - lines.better.after.legalMoves() - corners(step.size);
  SquareSet useful = opened & safeMovesOf(step.after, step.opponent);
  if (reply && opened.contains(*reply)) useful.insert(*reply);
  useful.erase(lines.better.move);
  if (useful.empty()) return std::nullopt;
  const double share = lines.shareOf(step.after, useful);

  const bool isReplyNew = reply && useful.contains(*reply);
  if (isReplyNew && (useful.count() == 1 || lines.shareOf(step.after, {*reply}) >= std::max(0.5, share - 0.1))) {
    const auto disc = discThatOpens(step, *reply);
    return Claim{.theme = Theme::Access,
                 .weight = kNotable - 0.5 + kWeightOfProof * share - lines.doubtAbout(*reply),
                 .sentences = {step.say(disc ? "coach.why.flipsToReply" : "coach.why.givesReply")
                                   .with("square", reply->name())
                                   .with("disc", disc.value_or(*reply).name())},
                 .marks = {*reply, disc.value_or(*reply)},
                 .length = 2,
                 .target = reply};
  }
  if (step.empties < kLeastEmptiesForMobility) return std::nullopt;
  // New moves count even when they are kept for later, as long as the better move opens fewer.
  const int surplus = std::min(step.openedSafe().count() - lines.better.openedSafe().count(), kMostSquaresNamed);
  return Claim{.theme = step.outerFlips().count() > 1 ? Theme::Wall : Theme::Mobility,
               .weight = kNotable - 1 + 0.8 * surplus + 0.8 * kWeightOfProof * share,
               .sentences = {step.say("coach.why.opensMoves").with("squares", listOf(useful))},
               .marks = useful,
               .length = 2,
               .target = isReplyNew ? reply : std::nullopt};
}

/// The move takes away a square that the player goes on to use in the better line.
Finding findSpoiledMove(const Comparison& lines) {
  const Step& step = lines.played;
  const auto next = lines.better.followUp();
  if (!next || *next == step.move || !movesOf(lines.better.after, step.player).contains(*next)) return std::nullopt;
  if (!(step.before.legalMoves() - movesOf(step.after, step.player)).contains(*next)) return std::nullopt;
  if (step.line.plays(step.player, *next).value_or(kTacticHorizon) < kTacticHorizon) return std::nullopt;
  return Claim{.theme = Theme::Access,
               .weight = kNotable - 0.5 + 0.7 * kWeightOfProof * lines.shareOf(lines.betterLine.after(2), {*next}),
               .sentences = {step.say("coach.why.spoils").with("square", next->name())},
               .marks = {*next}};
}

Finding findLoudMove(const Comparison& lines) {
  const SquareSet outer = lines.played.outerFlips();
  const int surplus = outer.count() - lines.better.outerFlips().count();
  if (surplus < 2 || lines.played.empties < kLeastEmptiesForMobility) return std::nullopt;
  return Claim{.theme = Theme::Wall,
               .weight = kNotable - 0.5 + 0.6 * std::min(surplus, kMostSquaresNamed),
               .sentences = {lines.played.say("coach.why.flipsOutside").with("squares", listOf(outer))},
               .marks = outer};
}

Finding findLostEdgeFight(const Comparison& lines) {
  const auto endsWithOpponent = [](const Step& step) {
    return !corners(step.size).contains(step.move) && step.line.mover(endOfEdgeFight(step)) == step.opponent;
  };
  const Step& step = lines.played;
  if (step.empties < kLeastEmptiesForMobility || !endsWithOpponent(step) || endsWithOpponent(lines.better))
    return std::nullopt;
  const int last = endOfEdgeFight(step);
  return Claim{.theme = Theme::Tempo,
               .weight = kNotable + 0.5 + 0.5 * kWeightOfProof * lines.shareOf(step.after, {step.line.move(1)}),
               .sentences = {step.say("coach.why.losesEdgeFight").with("line", step.line.quote(0, last))},
               .marks = {step.move, step.line.move(last)},
               .length = last + 1,
               .target = step.line.move(1)};
}

Finding findEvenRegion(const Comparison& lines) {
  const Step& step = lines.played;
  const SquareSet region = emptyRegion(step.before, step.move);
  if (region.count() % 2 != 0 || region.count() > kLargestRegion || region.contains(lines.better.move))
    return std::nullopt;
  const auto last = step.line.playsLast(step.opponent, region);
  if (!last || !lines.betterLine.playsLast(step.player, region)) return std::nullopt;
  return Claim{
      .theme = Theme::Parity,
      .weight = kStrong,
      .sentences =
          {step.say("coach.why.evenRegion").with("count", region.count()).with("square", step.line.move(*last).name())},
      .marks = region,
      .length = *last + 1};
}

/// The move is one that the opponent cannot take away, and the better line comes back to it.
Finding findWastedMove(const Comparison& lines) {
  const Step& step = lines.played;
  const SquareSet contested = movesOf(step.before, step.opponent) | lines.better.after.legalMoves();
  if (contested.contains(step.move) || !lines.betterLine.plays(step.player, step.move)) return std::nullopt;
  const bool isBetterUrgent = step.after.legalMoves().contains(lines.better.move);
  if (!isBetterUrgent && step.line.plays(step.player, lines.better.move)) return std::nullopt;
  const bool isSpare = step.openedSafe().empty() && (isOnEdge(step.move, step.size) || isLateEnoughForParity(step));
  return Claim{.theme = Theme::Tempo,
               .weight = isSpare ? kNotable + 1.5 : kSlight,
               .sentences = {step.say("coach.why.canWait")},
               .marks = {step.move}};
}

}  // namespace

std::vector<Claim> faultsOf(const Comparison& lines) {
  std::vector<Claim> faults;
  for (const auto find : {findOpenedCorner, findRiskySquare, findSharedSquare, findOpenedMoves, findSpoiledMove,
                          findLoudMove, findLostEdgeFight, findEvenRegion, findWastedMove}) {
    if (Finding found = find(lines)) faults.push_back(std::move(*found));
  }
  addAllowedIdeas(lines, faults);
  sortByWeight(faults);
  return faults;
}

}  // namespace reversi::coach
