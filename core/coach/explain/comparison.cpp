#include "coach/explain/comparison.hpp"

#include <algorithm>

namespace reversi::coach {
namespace {

/// An idea that the other line gets round to within this many moves is not what tells them apart.
constexpr int kSharedHorizon = 6;
constexpr double kWeightOfDelay = 2.5;
/// A move that is worth this many discs explains any loss.
constexpr double kLargeStake = 8;

/// What a tactic loses in weight when the edges that it is played for end no differently for it.
constexpr double kWeightOfNoEffect = 3.5;

/// Whether perfect play shows that a fight for a corner, or an edge, has changed nothing there.
bool hasNoEffect(const Claim& claim, const Comparison& lines) {
  const bool isForEdges = claim.theme == Theme::Diagonal || claim.theme == Theme::StonerTrap ||
                          claim.theme == Theme::Wedge || claim.theme == Theme::Corner || claim.theme == Theme::Edge;
  if (!isForEdges || !claim.target || !lines.isCountable()) return false;
  SquareSet fought;
  for (const Lane& edge : edges(lines.played.size)) {
    if (edge.squares().contains(*claim.target)) fought = fought | edge.squares();
  }
  return lines.gainOn(fought) <= 0;
}

/// Whether the square that the step makes the opponent spend is filled just as early in the other line.
bool isSpentAnyway(const Step& step, const PlayedLine& other) {
  const auto filled = other.fills({*step.reply()});
  return filled && *filled <= step.index + 1;
}

}  // namespace

int cornerLead(const Position& position, Color side) {
  const SquareSet all = corners(position.size());
  return (position.discs(side) & all).count() - (position.discs(opposite(side)) & all).count();
}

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
  if (isAnswerAnyway(square)) return kWeightOfProof;
  const auto anyway = betterLine.plays(played.opponent, square);
  return anyway && *anyway <= 3 ? 0.6 * kWeightOfProof : 0;
}

bool Comparison::isAnswerAnyway(Square square) const {
  const auto anyway = betterLine.plays(played.opponent, square);
  return anyway && betterLine.move(*anyway - 1) == played.move;
}

int Comparison::gainOn(const SquareSet& squares) const {
  const auto held = [&](const PlayedLine& line) { return (line.end().discs(played.player) & squares).count(); };
  return held(betterLine) - held(playedLine);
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

std::vector<Claim> ideasOnlyOf(const Step& step, const Comparison& lines) {
  const PlayedLine& other = &step.line == &lines.playedLine ? lines.betterLine : lines.playedLine;
  std::vector<Claim> claims;
  for (Claim& claim : ideasOf(step, lines.lab)) {
    if (claim.weight < kNotable || (claim.payoff && step.line.plays(step.opponent, *claim.payoff))) continue;
    if (claim.key() == "coach.why.spareMove" && isSpentAnyway(step, other)) continue;
    if (const auto there = sameIdeaIn(other, step, claim, lines.lab)) {
      // A tactic that the played move only puts off may still be the point: it has to come now.
      if (*there == 0 || step.index > 0 || !isTactic(claim)) continue;
      claim.weight -= kWeightOfDelay;
    }
    if (hasNoEffect(claim, lines)) claim.weight -= kWeightOfNoEffect;
    claims.push_back(std::move(claim));
  }
  return claims;
}

std::vector<Claim> claimsOf(const Comparison& lines, std::initializer_list<Finding (*)(const Comparison&)> finders) {
  std::vector<Claim> claims;
  for (const auto find : finders) {
    if (Finding found = find(lines)) claims.push_back(std::move(*found));
  }
  sortByWeight(claims);
  return claims;
}

}  // namespace reversi::coach
