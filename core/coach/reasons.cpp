#include "coach/reasons.hpp"

#include <array>

#include "coach/claims.hpp"

namespace reversi::coach {
namespace {

/// A lighter claim may be true, but is unlikely to be the cause.
constexpr double kLeastWeight = 2;
constexpr int kBetterLineMoves = 6;

void offerForcedResult(Comparison& lines, const Analysis& analysis) {
  const int best = analysis.best.score.roundedDiscs();
  const int played = analysis.played.score.roundedDiscs();
  if (!analysis.exact() || best < 0 || played > 0 || best == played) return;
  const char* winKey = played == 0 ? "coach.why.winToDraw" : "coach.why.winToLoss";
  // Light, because it tells what was lost rather than how.
  lines.offer({4,
               Theme::ForcedResult,
               lines.say(best == 0 ? "coach.why.drawToLoss" : winKey).with("count", best),
               {},
               1,
               lines.better.length()});
}

}  // namespace

std::string_view themeName(Theme theme) {
  constexpr std::array<std::string_view, 9> kNames{"corner",      "besideCorner", "wall",         "mobility",  "edge",
                                                   "stableDiscs", "parity",       "forcedResult", "betterLine"};
  return kNames[static_cast<std::size_t>(theme)];
}

Reason reasonFor(const Position& position, const Analysis& analysis) {
  Comparison lines(position, analysis);
  lines.offer({kLeastWeight, Theme::BetterLine, lines.say("coach.why.betterLine"), {}, 1, kBetterLineMoves});
  offerCornerClaims(lines);
  offerMobilityClaims(lines);
  offerStabilityClaims(lines);
  offerParityClaims(lines);
  offerForcedResult(lines, analysis);
  const Claim& claim = *lines.weightiest();
  return {.theme = claim.theme,
          .sentence = claim.sentence,
          .marks = claim.marks,
          .played = lines.played.first(claim.playedMoves),
          .better = lines.better.first(claim.betterMoves)};
}

}  // namespace reversi::coach
