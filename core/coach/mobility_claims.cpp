#include <algorithm>

#include "coach/claims.hpp"
#include "coach/features.hpp"

namespace reversi::coach {
namespace {

/// With fewer empty squares than this, the number of moves says little.
constexpr int kLeastEmpties = 10;
/// How many moves ahead a shortage of moves is looked for.
constexpr int kMobilityHorizon = 6;

SquareSet movesOf(const Position& position, Color side) {
  return (position.toMove() == side ? position : position.afterPass()).legalMoves();
}

int mobilityLead(const Position& position, Color side) {
  return movesOf(position, side).count() - movesOf(position, opposite(side)).count();
}

/// Two moves more among thirty make no difference.
bool isClearlyMore(int more, int fewer) { return more >= fewer + 2 && 5 * more >= 6 * fewer; }

/// The same gap weighs more among few moves than among many.
double gapWeight(int more, int fewer) { return 16.0 * (more - fewer) / (more + 4); }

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
    lines.offer({6.5 - 0.3 * *own, Theme::Mobility, lines.say("coach.why.mustPass"), {}, *own});
  }
  const auto theirs = firstPass(lines.better, lines.opponent);
  if (theirs && !firstPass(lines.played, lines.opponent) && lines.played.length() >= *theirs) {
    lines.offer({6 - 0.3 * *theirs, Theme::Mobility, lines.say("coach.why.missesPass"), {}, 1, *theirs});
  }
}

void offerWall(Comparison& lines) {
  const auto exposed = [&](const PlayedLine& line) {
    return (frontierDiscs(line.after(1)) & line.after(1).discs(lines.player)).count();
  };
  const auto broken = [&](const PlayedLine& line) {
    return lines.position.flips(line.move(0)) & frontierDiscs(line.after(1));
  };
  const SquareSet wall = broken(lines.played);
  const int gap = exposed(lines.played) - exposed(lines.better);
  const SquareSet replies = movesOf(lines.played.after(1), lines.opponent);
  const int extraReplies = replies.count() - movesOf(lines.better.after(1), lines.opponent).count();
  if (wall.count() < 2 || wall.count() <= broken(lines.better).count() || gap < 2 || extraReplies < 1) return;
  lines.offer({std::min(2 + 0.8 * gap + 0.5 * extraReplies, 8.5), Theme::Wall,
               lines.say("coach.why.opensWall").with("count", wall.count()), wall});
}

/// Compares the choice that one side has after the same number of moves in each line.
void offerChoice(Comparison& lines, int moves) {
  const Position& played = lines.played.after(moves);
  const Position& better = lines.better.after(moves);
  if (played.toMove() != better.toMove() || played.isOver() || better.isOver()) return;
  if (mobilityLead(played, lines.player) >= mobilityLead(better, lines.player)) return;
  const int here = played.legalMoves().count();
  const int there = better.legalMoves().count();
  const bool own = played.toMove() == lines.player;
  const int more = own ? there : here;
  const int fewer = own ? here : there;
  if (!isClearlyMore(more, fewer)) return;

  const char* ownKey = moves == 2 ? "coach.why.fewMoves" : "coach.why.fewMovesLater";
  const char* opponentKey = moves == 1 ? "coach.why.givesMoves" : "coach.why.givesMovesLater";
  lines.offer({std::min(gapWeight(more, fewer), 8.0) * (1.1 - 0.1 * moves), Theme::Mobility,
               lines.say(own ? ownKey : opponentKey).with("count", here).with("other", there), played.legalMoves(),
               moves, moves});
}

}  // namespace

void offerMobilityClaims(Comparison& lines) {
  offerPasses(lines);
  if (lines.position.empties().count() < kLeastEmpties) return;
  offerWall(lines);
  const int horizon = std::min({lines.played.length(), lines.better.length(), kMobilityHorizon});
  for (int moves = 1; moves <= horizon; ++moves) offerChoice(lines, moves);
}

}  // namespace reversi::coach
