#include "coach/review/verdict.hpp"

#include <algorithm>
#include <array>

#include "coach/explain/features.hpp"

namespace reversi::coach {
namespace {

/// An estimate of this many discs either way is a level game.
constexpr int kLevelDiscs = 2;
constexpr int kLeastEmptiesToPraise = 8;
constexpr std::array kPraisedIdeas{Theme::StonerTrap, Theme::UnbalancedEdge, Theme::Sacrifice, Theme::Swindle,
                                   Theme::Diagonal};

bool tipsBalance(const Analysis& analysis) {
  const Score best = analysis.best.score;
  const Score played = analysis.played.score;
  if (analysis.exact()) return outcomesLost(best, played) > 0;
  const bool wasLevel = best.roundedDiscs() >= -kLevelDiscs && best.roundedDiscs() < 0;
  return discsLost(best, played) > kLevelDiscs && (wasLevel || outcomesLost(best, played) > 0);
}

bool looksRisky(const Position& position, Square move) {
  // With no safe move left, the risk was not a choice.
  if (position.empties().count() < kLeastEmptiesToPraise || safeMovesOf(position, position.toMove()).empty())
    return false;
  return emptyCornerBeside(position, move) || !cornersOpenTo(position.after(move), opposite(position.toMove())).empty();
}

}  // namespace

bool Verdict::isPraised() const {
  return isDaring && reason && !reason->ideas.empty() && std::ranges::count(kPraisedIdeas, reason->ideas.front()) > 0;
}

Verdict verdictOn(const Position& position, const Analysis& analysis) {
  const Score best = analysis.best.score;
  const Score played = analysis.played.score;
  const Square move = analysis.played.moves.front();
  return {.grade = gradeOf(position, best, played),
          .loss = discsLost(best, played),
          .accuracy = accuracyOf(position, best, played),
          .tipsBalance = tipsBalance(analysis),
          .isDaring = move == analysis.best.moves.front() && looksRisky(position, move)};
}

}  // namespace reversi::coach
