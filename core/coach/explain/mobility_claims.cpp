// Walls, quiet moves, and running out of moves.
#include <algorithm>

#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

/// How many moves ahead a shortage of moves is looked for.
constexpr int kMobilityHorizon = 6;
/// A longer list of squares is not read.
constexpr int kMostNamed = 4;

/// The number of moves after which `side` first has to pass, within the horizon.
std::optional<int> firstPass(const PlayedLine& line, Color side) {
  for (int moves = 1; moves <= std::min(line.length(), kMobilityHorizon); ++moves) {
    const Position& position = line.after(moves);
    if (line.mover(moves - 1) != side && position.toMove() != side && !position.isOver()) return moves;
  }
  return std::nullopt;
}

void offerPasses(Comparison& lines) {
  const auto own = firstPass(lines.played, lines.player);
  if (own && !firstPass(lines.better, lines.player) && lines.better.length() >= *own) {
    lines.offerAllowed({6.5 - 0.3 * *own, Theme::Mobility, lines.say("coach.why.mustPass"), {}, *own + 1});
  }
  const auto theirs = firstPass(lines.better, lines.opponent);
  if (theirs && !firstPass(lines.played, lines.opponent) && lines.played.length() >= *theirs) {
    lines.offerMissed(
        {6 - 0.3 * *theirs, Theme::Mobility, lines.withLapse(lines.say("coach.why.missesPass")), {}, *theirs + 1});
  }
}

SquareSet firstFew(const SquareSet& squares) {
  SquareSet few;
  for (const Square square : squares) {
    if (few.count() < kMostNamed) few.insert(square);
  }
  return few;
}

/// The discs that the first move flips and leaves touching an empty square.
SquareSet outerFlips(const PlayedLine& line) { return line.flips(0) & frontierDiscs(line.after(1)); }

/// The moves that the played move gives the opponent, and the better one does not.
void offerOpenedMoves(Comparison& lines) {
  const SquareSet here = safeMovesOf(lines.played.after(1), lines.opponent);
  const SquareSet there = safeMovesOf(lines.better.after(1), lines.opponent);
  const SquareSet opened = here - movesOf(lines.better.after(1), lines.opponent) -
                           movesOf(lines.position, lines.opponent) - SquareSet{lines.better.move(0)};
  const int extra = here.count() - there.count();
  if (opened.empty() || extra < 1) return;
  const SquareSet wall = outerFlips(lines.played);
  const bool loud = wall.count() >= 2 && wall.count() > outerFlips(lines.better).count();
  const SquareSet named = firstFew(opened);
  Message fault = lines.say(loud ? "coach.why.breaksWall" : "coach.why.opensMoves").with("squares", listOf(named));
  lines.offerAllowed({loud ? std::min(6 + 0.9 * extra, 9.5) : std::min(2.2 + 0.4 * extra, 4.2),
                      loud ? Theme::Wall : Theme::Mobility, lines.withRemedy(std::move(fault), {}), named});
}

void offerQuietMove(Comparison& lines) {
  const SquareSet wall = outerFlips(lines.played);
  const SquareSet quieter = outerFlips(lines.better);
  if (wall.count() <= quieter.count() || quieter.count() > 1) return;
  const SquareSet named = firstFew(wall);
  const char* key = quieter.empty() ? "coach.why.quiet" : "coach.why.quieter";
  lines.offerAllowed({std::min(5 + 0.6 * (wall.count() - quieter.count()), 7.0), Theme::Wall,
                      lines.say(key).with("squares", listOf(named)), named});
}

/// The played line leaves the player with clearly more discs on the outside.
void offerOwnWall(Comparison& lines, int moves) {
  const auto outer = [&](const PlayedLine& line) {
    return frontierDiscs(line.after(moves)) & line.after(moves).discs(lines.player);
  };
  const int extra = outer(lines.played).count() - outer(lines.better).count();
  const SquareSet built = outer(lines.played) - outer(lines.better) - lines.position.discs(lines.player);
  if (extra < 2 || built.count() < 2) return;
  const SquareSet named = firstFew(built);
  lines.offerAllowed({std::min(1.8 + 0.2 * extra, 3.2) - 0.1 * moves, Theme::Wall,
                      lines.say("coach.why.buildsWall").with("squares", listOf(named)), named, moves, moves});
}

/// The played move flips the discs that the player's own moves depended on.
void offerLostMoves(Comparison& lines) {
  const SquareSet here = safeMovesOf(lines.played.after(1), lines.player);
  const SquareSet there = safeMovesOf(lines.better.after(1), lines.player);
  const SquareSet lost = ((there & lines.position.legalMoves()) - movesOf(lines.played.after(1), lines.player)) &
                         lines.played.after(1).empties();
  if (lost.empty() || there.count() <= here.count()) return;
  const SquareSet named = firstFew(lost);
  lines.offerAllowed({std::min(1.8 + 0.8 * lost.count(), 5.0), Theme::Mobility,
                      lines.say("coach.why.losesMoves").with("squares", listOf(named)), named});
}

/// The number of moves after which `side` is to move and has only squares beside empty corners.
std::optional<int> firstCornered(const PlayedLine& line, Color side) {
  for (int moves = 1; moves <= std::min(line.length(), kMobilityHorizon); ++moves) {
    const Position& position = line.after(moves);
    if (position.toMove() == side && !position.isOver() && safeMovesOf(position, side).empty()) return moves;
  }
  return std::nullopt;
}

void offerCornered(Comparison& lines) {
  const auto own = firstCornered(lines.played, lines.player);
  if (own && !firstCornered(lines.better, lines.player) && lines.better.length() >= *own) {
    lines.offerAllowed({7 - 0.5 * *own, Theme::Tempo, lines.withRemedy(lines.say("coach.why.runsOut"), {}),
                        lines.played.after(*own).legalMoves(), *own});
  }
  const auto theirs = firstCornered(lines.better, lines.opponent);
  if (theirs && !firstCornered(lines.played, lines.opponent) && lines.played.length() >= *theirs) {
    lines.offerMissed({9 - 0.5 * *theirs, Theme::Tempo, lines.withLapse(lines.say("coach.why.runsThemOut")),
                       lines.better.after(*theirs).legalMoves(), *theirs});
  }
}

/// The last resort: the choice that one side has after the same number of moves in each line.
void offerCount(Comparison& lines, int moves) {
  const Position& played = lines.played.after(moves);
  const Position& better = lines.better.after(moves);
  if (played.toMove() != better.toMove() || played.isOver() || better.isOver()) return;
  const int here = played.legalMoves().count();
  const int there = better.legalMoves().count();
  const bool own = played.toMove() == lines.player;
  const int more = own ? there : here;
  const int fewer = own ? here : there;
  // Two moves more among thirty make no difference.
  if (more < fewer + 2 || 5 * more < 6 * fewer) return;
  lines.offerAllowed(
      {2 + 1.0 * (more - fewer) / more, Theme::Mobility,
       lines.say(own ? "coach.why.fewMoves" : "coach.why.givesMoves").with("count", here).with("other", there),
       played.legalMoves(), moves, moves});
}

}  // namespace

void offerMobilityClaims(Comparison& lines) {
  offerPasses(lines);
  if (!lines.isFightForMoves()) return;
  offerOpenedMoves(lines);
  offerQuietMove(lines);
  offerLostMoves(lines);
  offerCornered(lines);
  const int horizon = std::min({lines.played.length(), lines.better.length(), kMobilityHorizon});
  for (int moves = 1; moves <= horizon; ++moves) {
    offerOwnWall(lines, moves);
    offerCount(lines, moves);
  }
}

}  // namespace reversi::coach
