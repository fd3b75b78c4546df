// The fight for single moves: access to a key square, poisoned moves, and spare moves that win a tempo.
#include <algorithm>

#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

constexpr int kTempoHorizon = 3;

/// The safe moves that the move at `index` gives the other side.
SquareSet opensUp(const PlayedLine& line, int index) {
  const Color other = opposite(line.mover(index));
  return safeMovesOf(line.after(index + 1), other) - movesOf(line.after(index), other);
}

/// A move worth fighting for: it flips at most one disc that touches an empty square, or it opens nothing.
bool isKeyMove(const PlayedLine& line, int index) {
  return (line.flips(index) & frontierDiscs(line.after(index + 1))).count() <= 1 || opensUp(line, index).empty();
}

std::optional<Claim> findTempo(const PlayedLine& line, int index) {
  const Square move = line.move(index);
  if (line.after(index + 1).isOver()) return std::nullopt;
  if (!isOnEdge(move, line.size()) || corners(line.size()).contains(move)) return std::nullopt;
  if (!opensUp(line, index).empty() || line.after(index + 1).toMove() == line.mover(index)) return std::nullopt;
  // A move that breaks a wall on its way to the edge has a price, and is not spare.
  const SquareSet outer = line.flips(index) & frontierDiscs(line.after(index + 1));
  if (std::ranges::count_if(outer, [&](Square disc) { return !isOnEdge(disc, line.size()); }) > 1) return std::nullopt;
  return Claim{8.8, Theme::Tempo, phrase("coach.idea.tempo", line.mover(index)), {move}, index + 2};
}

/// The direction from one square to another in line with it.
std::pair<int, int> bearing(Square from, Square to) {
  return {std::clamp(to.column() - from.column(), -1, 1), std::clamp(to.row() - from.row(), -1, 1)};
}

bool flipsSeveralWays(const PlayedLine& line) {
  const SquareSet flips = line.flips(0);
  const auto first = bearing(line.move(0), *flips.begin());
  return std::ranges::any_of(flips, [&](Square disc) { return bearing(line.move(0), disc) != first; });
}

/// The opponent's reply is a key move, which the better move would not have allowed.
void offerReply(Comparison& lines) {
  const auto reply = lines.played.reply();
  if (!reply || !isKeyMove(lines.played, 1)) return;
  if (*reply == lines.better.move(0)) {
    // Where the two moves merely change hands, neither side gains by it.
    const bool swapped =
        lines.better.reply() == lines.played.move(0) && isKeyMove(lines.played, 0) && isKeyMove(lines.better, 1);
    if (swapped || !isKeyMove(lines.better, 0)) return;
    return lines.offerAllowed({9.6, Theme::Tempo, lines.say("coach.why.sharedSquare"), {*reply}, 2});
  }
  if (movesOf(lines.better.after(1), lines.opponent).contains(*reply)) return;
  if (movesOf(lines.position, lines.opponent).contains(*reply)) {
    return lines.offerMissed(
        {9, Theme::Access, lines.say("coach.why.deniesAccess").with("square", reply->name()), {*reply}, 1, 2});
  }
  const SquareSet flipped = lines.played.flips(1) & lines.played.flips(0);
  const bool poisoned = !flipped.empty() && flipsSeveralWays(lines.played);
  Message fault = lines.say(poisoned ? "coach.why.poisoned" : "coach.why.givesAccess").with("square", reply->name());
  SquareSet marks{*reply};
  if (poisoned) {
    fault = std::move(fault).with("disc", (*flipped.begin()).name());
    marks.insert(*flipped.begin());
  }
  lines.offerAllowed({poisoned ? 5.5 : 7.6, Theme::Access, lines.withRemedy(std::move(fault), reply), marks, 2});
}

/// The better move makes a key square playable, and the player goes there next.
void offerOwnAccess(Comparison& lines) {
  if (lines.better.length() < 3 || lines.better.mover(2) != lines.player || !isKeyMove(lines.better, 2)) return;
  const Square square = lines.better.move(2);
  const auto reaches = [&](const Position& position) { return movesOf(position, lines.player).contains(square); };
  if (reaches(lines.position) || !reaches(lines.better.after(1))) return;
  if (reaches(lines.played.after(1)) || lines.played.plays(lines.player, square).value_or(9) <= 4) return;
  lines.offerMissed({6,
                     Theme::Access,
                     lines.withLapse(lines.say("coach.why.gainsAccess").with("square", square.name())),
                     {square},
                     3});
}

}  // namespace

void offerAccessClaims(Comparison& lines) {
  if (!lines.isFightForMoves()) return;
  lines.offerIdea(findTempo, kTempoHorizon);
  offerReply(lines);
  offerOwnAccess(lines);
}

}  // namespace reversi::coach
