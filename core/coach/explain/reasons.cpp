#include "coach/explain/reasons.hpp"

#include <array>

#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

constexpr int kBetterLineMoves = 6;
constexpr int kLeastEmptiesToPraise = 8;

/// Each is its JSON name behind this prefix.
constexpr std::string_view kThemePrefix = "coach.theme.";
constexpr std::array<std::string_view, kThemeCount> kThemeKeys{
    "coach.theme.corner",         "coach.theme.besideCorner", "coach.theme.wall",      "coach.theme.mobility",
    "coach.theme.edge",           "coach.theme.stableDiscs",  "coach.theme.parity",    "coach.theme.wedge",
    "coach.theme.unbalancedEdge", "coach.theme.stonerTrap",   "coach.theme.sacrifice", "coach.theme.tempo",
    "coach.theme.diagonal",       "coach.theme.access",       "coach.theme.swindle",   "coach.theme.forcedResult",
    "coach.theme.betterLine"};

void offerForcedResult(Comparison& lines, const Analysis& analysis) {
  const int best = analysis.best.score.roundedDiscs();
  const int played = analysis.played.score.roundedDiscs();
  if (!analysis.exact() || best < 0 || played > 0 || best == played) return;
  const char* winKey = played == 0 ? "coach.why.winToDraw" : "coach.why.winToLoss";
  lines.offerMissed({.weight = 1,
                     .theme = Theme::ForcedResult,
                     .sentence = lines.say(best == 0 ? "coach.why.drawToLoss" : winKey).with("count", best),
                     .moves = lines.better.length()});
}

}  // namespace

std::string_view themeName(Theme theme) {
  return kThemeKeys[static_cast<std::size_t>(theme)].substr(kThemePrefix.size());
}

std::optional<Theme> parseTheme(std::string_view name) {
  for (int index = 0; index < kThemeCount; ++index) {
    if (themeName(static_cast<Theme>(index)) == name) return static_cast<Theme>(index);
  }
  return std::nullopt;
}

Message themeLabel(Theme theme) { return Message(std::string(kThemeKeys[static_cast<std::size_t>(theme)])); }

std::vector<Reason> reasonsFor(const Position& position, const Analysis& analysis) {
  Comparison lines(position, analysis);
  offerEdgeClaims(lines);
  offerCornerClaims(lines);
  offerDiagonalClaims(lines);
  offerAccessClaims(lines);
  offerMobilityClaims(lines);
  offerStabilityClaims(lines);
  offerParityClaims(lines);
  offerForcedResult(lines, analysis);
  lines.offerMissed(
      {.theme = Theme::BetterLine, .sentence = lines.say("coach.why.betterLine"), .moves = kBetterLineMoves});
  return std::move(lines).reasons();
}

Reason reasonFor(const Position& position, const Analysis& analysis) { return reasonsFor(position, analysis).front(); }

std::optional<Reason> praiseFor(const Position& position, const Line& best) {
  const Square move = best.moves.front();
  const bool looksRisky =
      emptyCornerBeside(position, move) || !(position.after(move).legalMoves() & corners(position.size())).empty();
  if (!looksRisky || position.empties().count() < kLeastEmptiesToPraise) return std::nullopt;
  // With no safe move left, the risk was not a choice.
  if (safeMovesOf(position, position.toMove()).empty()) return std::nullopt;
  const PlayedLine line(position, best);
  for (const IdeaFinder find : {findStonerTrap, findEdgeAttack, findSacrifice, findSwindle, findHold}) {
    const auto claim = find(line, 0);
    if (!claim) continue;
    return Reason{.theme = claim->theme,
                  .sentence = Message("coach.why.is").with("best", move.name()).with("idea", claim->sentence),
                  .marks = claim->marks,
                  .played = line.first(std::max(1, claim->moves)),
                  .better = {move}};
  }
  return std::nullopt;
}

Message spokenTo(Color mover, Message sentence) {
  if (sentence == nameOf(mover)) return Message("coach.side.you");
  if (sentence == possessiveOf(mover)) return Message("coach.side.your");
  for (Message::Argument& argument : sentence.arguments) {
    for (Message& nested : argument.nested) nested = spokenTo(mover, std::move(nested));
  }
  return sentence;
}

}  // namespace reversi::coach
