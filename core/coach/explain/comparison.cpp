#include "coach/explain/comparison.hpp"

#include <algorithm>

namespace reversi::coach {
namespace {

/// An idea that the other line gets round to within this many moves is not what tells them apart.
constexpr int kSharedHorizon = 6;
constexpr double kWeightOfDelay = 2.5;
/// A move that is worth this many discs explains any loss.
constexpr double kLargeStake = 8;

int cornerLead(const Position& position, Color side) {
  const SquareSet all = corners(position.size());
  return (position.discs(side) & all).count() - (position.discs(opposite(side)) & all).count();
}

}  // namespace

Comparison::Comparison(const Position& position, const Analysis& analysis, Lab& experiments)
    : lab(experiments),
      playedLine(position, analysis.played.moves),
      betterLine(position, analysis.best.moves),
      played(playedLine, 0),
      better(betterLine, 0),
      loss(discsBetween(analysis.best.score, analysis.played.score)),
      exact(analysis.exact()) {}

Message Comparison::say(const char* key) const { return played.say(key).with("best", better.move.name()); }

double Comparison::shareOf(const Position& position, const SquareSet& moves) const {
  return std::min(1.0, lab.costOfBarring(position, moves) / std::clamp(loss, 1.0, kLargeStake));
}

double Comparison::doubtAbout(Square square) const {
  const auto anyway = betterLine.plays(played.opponent, square);
  return anyway && *anyway <= 3 ? 0.6 * kWeightOfProof : 0;
}

std::optional<int> sameIdeaIn(const PlayedLine& other, const Step& step, const Claim& claim, Lab& lab) {
  if (claim.theme == Theme::Corner) {
    // One corner traded for another explains nothing either.
    const bool isTrade = cornerLead(step.line.end(), step.player) <= cornerLead(other.end(), step.player);
    if (other.plays(step.player, *claim.target) || (isTrade && *claim.target != step.move)) return step.index;
  }
  if (claim.theme == Theme::Parity && claim.target) {
    const bool entersToo =
        step.index < other.length() && claim.marks.contains(step.move) && claim.marks.contains(other.move(step.index));
    if (entersToo || other.playsLast(step.player, claim.marks)) return step.index;
  }
  for (int index = 0; index < std::min(other.length(), step.index + kSharedHorizon); ++index) {
    if (other.mover(index) != step.player || (index != step.index && !claim.target)) continue;
    for (const Claim& theirs : ideasOf({other, index}, lab)) {
      const bool isSameIdea = claim.target && theirs.target == claim.target && theirs.theme == claim.theme;
      const bool saysAsMuch = theirs.key() == claim.key() || theirs.includes == claim.key();
      if (isSameIdea || (index == step.index && saysAsMuch)) return index;
    }
  }
  return std::nullopt;
}

std::vector<Claim> ideasOnlyOf(const Step& step, const PlayedLine& other, Lab& lab) {
  std::vector<Claim> claims;
  for (Claim& claim : ideasOf(step, lab)) {
    if (claim.weight < kNotable) continue;
    if (const auto there = sameIdeaIn(other, step, claim, lab)) {
      // A tactic that the played move only puts off may still be the point: it has to come now.
      if (*there == 0 || step.index > 0 || !isTactic(claim)) continue;
      claim.weight -= kWeightOfDelay;
    }
    claims.push_back(std::move(claim));
  }
  return claims;
}

}  // namespace reversi::coach
