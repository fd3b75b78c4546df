// The fight for moves: quiet moves, access to a square, and running a side out of moves.
#include <algorithm>

#include "coach/explain/ideas.hpp"

namespace reversi::coach {
namespace {

constexpr int kSqueezeHorizon = 5;

/// What if this disc had stayed unflipped? Whether the opponent could play the square then.
bool isOpenWithout(const Step& step, Square disc, Square square) {
  ByColor<SquareSet> discs{step.after.discs(Color::Black), step.after.discs(Color::White)};
  discs[step.player].erase(disc);
  discs[step.opponent].insert(disc);
  return !Position::fromSetup(step.size, discs, step.opponent)->whyIllegal(square);
}

}  // namespace

Finding findQuietMove(const Step& step) {
  const bool isInner = step.outerFlips().empty();
  if (!isInner && !step.opened().empty()) return std::nullopt;
  const bool counts = step.empties >= kLeastEmptiesForMobility && !emptyCornerBeside(step.before, step.move);
  return Claim{.theme = isInner ? Theme::Wall : Theme::Mobility,
               .weight = counts ? kNotable + 1 : 0,
               .sentences = {step.say(step.opened().empty() ? "coach.why.opensNothing" : "coach.why.flipsInside")},
               .marks = step.flips(),
               .length = step.index + 2,
               .includes = isInner ? "coach.why.flipsInside" : ""};
}

Finding findSqueeze(const Step& step) {
  const PlayedLine& line = step.line;
  if (safeMovesOf(step.before, step.opponent).empty() && step.empties < kLeastEmptiesForMobility) return std::nullopt;
  for (int at = step.index; at < std::min(line.length(), step.index + kSqueezeHorizon); ++at) {
    const Position& next = line.after(at + 1);
    if (next.toMove() != step.opponent || next.isOver() || !safeMovesOf(next, step.opponent).empty()) continue;
    const double weight = step.empties >= kLeastEmptiesForMobility ? kStrong + 1 : kSlight;
    return Claim{.theme = Theme::Tempo,
                 .weight = weight - kWeightPerMove * (at - step.index),
                 .sentences = {step.say("coach.why.squeezes").with("line", line.quote(step.index, at))},
                 .marks = next.legalMoves(),
                 .length = at + 2};
  }
  return std::nullopt;
}

Finding findDenial(const Step& step, Square square) {
  const SquareSet denied = movesOf(step.before, step.opponent) - step.after.legalMoves();
  if (square == step.move || !denied.contains(square)) return std::nullopt;
  return Claim{.theme = Theme::Access,
               .sentences = {step.say("coach.why.denies").with("square", square.name())},
               .marks = {square},
               .length = step.index + 1,
               .target = square};
}

Finding findAccess(const Step& step, Square square) {
  if (!(movesOf(step.after, step.player) - step.before.legalMoves()).contains(square)) return std::nullopt;
  return Claim{.theme = Theme::Access,
               .sentences = {step.say("coach.why.gainsAccess").with("square", square.name())},
               .marks = {square},
               .length = step.index + 3,
               .target = square};
}

std::optional<Square> discThatOpens(const Step& step, Square square) {
  // The disc beside the square is the one that a player can see.
  for (const Square disc : step.flips() & neighbours({square}, step.size)) {
    if (!isOpenWithout(step, disc, square)) return disc;
  }
  return std::nullopt;
}

std::optional<Square> discThatCloses(const Step& step, Square square) {
  for (const Square disc : step.flips()) {
    if (isOpenWithout(step, disc, square)) return disc;
  }
  return std::nullopt;
}

}  // namespace reversi::coach
