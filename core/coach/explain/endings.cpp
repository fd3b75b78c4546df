// How the two lines end: who moves last, which discs change hands, and the count.
#include <algorithm>
#include <array>

#include "coach/explain/comparison.hpp"

namespace reversi::coach {
namespace {

/// A longer line than this cannot be counted in a sentence.
constexpr int kMostCounted = 10;
constexpr int kShortestRun = 3;

/// The longest straight run within the squares.
std::vector<Square> longestRun(const SquareSet& squares) {
  constexpr std::array<std::pair<int, int>, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
  std::vector<Square> longest;
  for (const Square start : squares) {
    for (const auto& [columns, rows] : kDirections) {
      std::vector<Square> run;
      for (SquareSet next{start}; !next.empty(); next = next.shifted(columns, rows) & squares)
        run.push_back(*next.begin());
      if (run.size() > longest.size()) longest = std::move(run);
    }
  }
  return longest;
}

/// The run of discs that decides: along an edge, unless another edge makes up for that, or else inside.
std::vector<Square> decidingRun(const Comparison& lines) {
  const Step& step = lines.played;
  const SquareSet gained = lines.betterLine.end().discs(step.player) & lines.playedLine.end().discs(step.opponent);
  const auto all = edges(step.size);
  SquareSet rim;
  for (const Lane& edge : all) rim = rim | edge.squares();
  const Lane edge = std::ranges::max(all, {}, [&](const Lane& one) { return lines.gainOn(one.squares()); });
  std::vector<Square> run = longestRun(gained & edge.squares());
  if (std::ssize(run) >= kShortestRun && lines.gainOn(rim) > 1) return run;
  // Where as many discs go the other way, any run among them is chance.
  const SquareSet inside = SquareSet::board(step.size) - rim;
  return 2 * lines.gainOn(inside) >= (gained & inside).count() ? longestRun(gained & inside) : std::vector<Square>();
}

/// The index of the move that gives most of these discs their last colour, if one move does.
std::optional<int> moveThatSettles(const PlayedLine& line, SquareSet discs) {
  const int count = discs.count();
  for (int index = line.length(); index-- > 0;) {
    const SquareSet turned = discs & (line.after(index).flips(line.move(index)) | SquareSet{line.move(index)});
    if (2 * turned.count() > count) return index;
    discs = discs - turned;
  }
  return std::nullopt;
}

}  // namespace

/// The last move of a region changes hands, and no other region makes up for it.
Finding findLastMove(const Comparison& lines) {
  if (!isLateEnoughForParity(lines.played)) return std::nullopt;
  const Color player = lines.played.player;
  Finding found;
  int balance = 0;
  for (const SquareSet& region : emptyRegions(lines.played.before)) {
    if (region.count() > kLargestRegion) continue;
    if (lines.playedLine.playsLast(player, region) && lines.betterLine.playsLast(opposite(player), region)) --balance;
    const auto kept = lines.betterLine.playsLast(player, region);
    const auto lost = lines.playedLine.playsLast(opposite(player), region);
    if (!kept || !lost) continue;
    ++balance;
    if (found && found->marks.count() >= region.count()) continue;
    found = Claim{.theme = Theme::Parity,
                  .weight = kNotable + 1.5,
                  .sentences = {lines.say("coach.why.lastInRegion")
                                    .with("count", region.count())
                                    .with("square", lines.betterLine.move(*kept).name())
                                    .with("reply", lines.playedLine.move(*lost).name())},
                  .marks = region,
                  .length = *kept + 1};
  }
  return balance > 0 ? found : std::nullopt;
}

Finding findLastMoveOfGame(const Comparison& lines) {
  const auto lastMover = [](const PlayedLine& line) { return line.mover(line.length() - 1); };
  if (!lines.isCountable() || lastMover(lines.betterLine) != lines.played.player ||
      lastMover(lines.playedLine) == lines.played.player)
    return std::nullopt;
  const Square last = lines.betterLine.move(lines.betterLine.length() - 1);
  return Claim{.theme = Theme::Parity,
               .weight = kNotable + (lines.played.empties < kLeastEmptiesForMobility ? 2 : 1),
               .sentences = {lines.say("coach.why.lastOfGame").with("square", last.name())},
               .marks = {last},
               .length = lines.betterLine.length()};
}

Finding findKeptDiscs(const Comparison& lines) {
  if (!lines.isCountable()) return std::nullopt;
  const Step& step = lines.played;
  const std::vector<Square> run = decidingRun(lines);
  if (std::ssize(run) < kShortestRun) return std::nullopt;
  SquareSet discs;
  for (const Square disc : run) discs.insert(disc);
  const bool isEdge = isOnEdge(run.front(), step.size);
  const bool isNear = step.empties < kLeastEmptiesForMobility;
  const double weightOfDisc = isEdge ? 0.6 : isNear ? 0.4 : 0.1;

  const auto won = moveThatSettles(lines.betterLine, discs);
  const auto lost = moveThatSettles(lines.playedLine, discs);
  const bool isOwn = 2 * (discs & step.before.discs(step.player)).count() > discs.count();
  Message sentence = lines.say("coach.why.keepsDiscs");
  if (lost && (isOwn || !won)) {
    sentence = lines.say("coach.why.losesDiscs").with("square", lines.playedLine.move(*lost).name());
  } else if (won) {
    sentence = lines.say("coach.why.winsDiscs").with("square", lines.betterLine.move(*won).name());
  }
  return Claim{.theme = isEdge ? Theme::Edge : Theme::StableDiscs,
               .weight = kSlight + weightOfDisc * discs.count() + (isNear ? 1 : 0),
               .sentences = {std::move(sentence).with("from", run.front().name()).with("to", run.back().name())},
               .marks = discs,
               .length = lines.betterLine.length()};
}

std::optional<Message> countOf(const Comparison& lines) {
  if (!lines.isCountable() || lines.played.empties > kMostCounted) return std::nullopt;
  const Color player = lines.played.player;
  return lines.say("coach.why.count")
      .with("number", lines.betterLine.end().officialScore()[player])
      .with("line", lines.betterLine.quote(0, kMostCounted))
      .with("other", lines.playedLine.end().officialScore()[player])
      .with("otherLine", lines.playedLine.quote(0, kMostCounted));
}

}  // namespace reversi::coach
