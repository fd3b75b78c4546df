// The last move in a region, and swindles.
#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

/// A larger region is not one that a player counts.
constexpr int kLargestRegion = 7;
constexpr int kSwindleHorizon = 6;

/// Until then the empty squares are one open field, and an odd pocket is part of an edge fight.
bool haveRegionsFormed(const Position& position) { return position.empties().count() <= 5 * position.size() / 2; }

/// Who has the last move in the region, if the line fills it.
std::optional<Color> lastIn(const PlayedLine& line, const SquareSet& region) {
  const auto index = line.fills(region);
  return index ? std::optional(line.mover(*index)) : std::nullopt;
}

void offerRegion(Comparison& lines, const SquareSet& region) {
  const int count = region.count();
  const int playedMoves = *lines.played.fills(region) + 1;
  const int betterMoves = *lines.better.fills(region) + 1;
  const auto offer = [&](double weight, const char* key) {
    lines.offerAllowed({weight, Theme::Parity, lines.say(key).with("count", count), region, playedMoves, betterMoves});
  };
  if (count % 2 == 0 && region.contains(lines.played.move(0))) {
    offer(5.4, "coach.why.evenRegion");
  } else if (count % 2 == 1 && region.contains(lines.better.move(0))) {
    offer(9.8, "coach.why.oddRegion");
  } else if (count > 1) {
    offer(4.4, "coach.why.losesRegion");
  }
}

void offerLastMove(Comparison& lines) {
  if (!lines.played.end().isOver() || !lines.better.end().isOver()) return;
  const int playedMoves = lines.played.length();
  const int betterMoves = lines.better.length();
  if (lines.played.mover(playedMoves - 1) != lines.opponent || lines.better.mover(betterMoves - 1) != lines.player)
    return;
  lines.offerAllowed({3.6,
                      Theme::Parity,
                      lines.say("coach.why.losesLastMove"),
                      {lines.played.move(playedMoves - 1)},
                      playedMoves,
                      betterMoves});
}

}  // namespace

std::optional<Claim> findSwindle(const PlayedLine& line, int index) {
  const Color side = line.mover(index);
  const SquareSet pair = emptyRegion(line.after(index), line.move(index));
  if (pair.count() != 2) return std::nullopt;
  const Square other = *(pair - SquareSet{line.move(index)}).begin();
  const auto second = line.plays(side, other);
  if (!second || movesOf(line.after(index + 1), opposite(side)).contains(other)) return std::nullopt;
  return Claim{13, Theme::Swindle, phrase("coach.idea.swindle", side).with("other", other.name()), pair, *second + 1};
}

void offerParityClaims(Comparison& lines) {
  lines.offerIdea(findSwindle, kSwindleHorizon);
  if (!haveRegionsFormed(lines.position)) return;
  offerLastMove(lines);
  std::vector<SquareSet> lost;
  int gained = 0;
  for (SquareSet rest = lines.position.empties(); !rest.empty();) {
    const SquareSet region = emptyRegion(lines.position, *rest.begin());
    rest = rest - region;
    const auto played = lastIn(lines.played, region);
    const auto better = lastIn(lines.better, region);
    if (!played || !better || played == better) continue;
    if (played == lines.player) {
      ++gained;
    } else {
      lost.push_back(region);
    }
  }
  // The last move in one region, traded for that in another, explains nothing.
  if (std::ssize(lost) <= gained) return;
  for (const SquareSet& region : lost) {
    if (region.count() <= kLargestRegion) offerRegion(lines, region);
  }
}

}  // namespace reversi::coach
