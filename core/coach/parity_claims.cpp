#include "coach/claims.hpp"
#include "coach/features.hpp"

namespace reversi::coach {
namespace {

/// A larger region is not one that a player counts.
constexpr int kLargestRegion = 7;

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
    lines.offer({weight, Theme::Parity, lines.say(key).with("count", count), region, playedMoves, betterMoves});
  };
  if (count % 2 == 0 && region.contains(lines.played.move(0))) {
    offer(7.5, "coach.why.evenRegion");
  } else if (count % 2 == 1 && region.contains(lines.better.move(0))) {
    offer(7, "coach.why.oddRegion");
  } else if (count > 1) {
    offer(3.8, "coach.why.losesRegion");
  }
}

void offerLastMove(Comparison& lines) {
  if (!lines.played.end().isOver() || !lines.better.end().isOver()) return;
  const int playedMoves = lines.played.length();
  const int betterMoves = lines.better.length();
  if (lines.played.mover(playedMoves - 1) != lines.opponent || lines.better.mover(betterMoves - 1) != lines.player)
    return;
  lines.offer({3.6,
               Theme::Parity,
               lines.say("coach.why.losesLastMove"),
               {lines.played.move(playedMoves - 1)},
               playedMoves,
               betterMoves});
}

}  // namespace

void offerParityClaims(Comparison& lines) {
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
