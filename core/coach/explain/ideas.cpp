#include "coach/explain/ideas.hpp"

#include <algorithm>

namespace reversi::coach {
namespace {

/// A follow-up that is no better than this many discs is one choice among several, and not the point of a move.
constexpr double kLeastStakeOfFollowUp = 1.5;

}  // namespace

std::vector<Claim> ideasOf(const Step& step, Lab& lab) {
  std::vector<Claim> claims;
  for (const Finding& found :
       {findStonerTrap(step), findEdgeAttack(step), findCornerAttack(step), findWedge(step), findTempo(step),
        findCorner(step), findCornerThreat(step, lab), findSacrifice(step, lab), findHold(step), findCut(step),
        findDiagonalGuard(step, lab), findSwindle(step), findOddRegion(step), findReserve(step), findPass(step),
        findQuietMove(step), findSqueeze(step)}) {
    if (found) claims.push_back(*found);
  }
  sortByWeight(claims);
  return claims;
}

void sortByWeight(std::vector<Claim>& claims) { std::ranges::stable_sort(claims, std::greater{}, &Claim::weight); }

bool isTactic(const Claim& claim) {
  switch (claim.theme) {
    case Theme::StonerTrap:
    case Theme::UnbalancedEdge:
    case Theme::Edge:
    case Theme::Wedge:
    case Theme::Sacrifice:
    case Theme::Swindle:
    case Theme::Diagonal: return claim.weight >= kStrong;
    default: return false;
  }
}

Finding findPreparation(const Step& step, Lab& lab) {
  const auto next = step.followUp();
  if (!next) return std::nullopt;
  const Step later(step.line, step.index + 2);
  std::vector<Claim> tactics = ideasOf(later, lab);
  std::erase_if(tactics, [](const Claim& claim) { return !isTactic(claim); });
  if (tactics.empty() || lab.costOfBarring(later.before, {*next}) < kLeastStakeOfFollowUp) return std::nullopt;
  Claim claim = tactics.front();
  // What if it were played at once?
  if (const auto atOnce = lab.lineAfter(step.before, *next)) {
    const PlayedLine trial(step.before, atOnce->moves);
    if (std::ranges::count(ideasOf({trial, 0}, lab), claim.key(), &Claim::key) > 0) return std::nullopt;
  }
  claim.weight -= 4 * kWeightPerMove;
  claim.sentences.insert(
      claim.sentences.begin(),
      step.say("coach.why.prepares").with("square", next->name()).with("reply", step.reply()->name()));
  return claim;
}

}  // namespace reversi::coach
