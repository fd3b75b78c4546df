// What a person can see where the two lines lead: last moves, discs kept, and counts.
#include <algorithm>
#include <array>

#include "coach/explain/comparison.hpp"

namespace reversi::coach {
namespace {

/// Longer lines than this cannot be followed in a sentence.
constexpr int kMostQuoted = 6;
constexpr int kMostCounted = 10;
constexpr int kShortestRun = 3;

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
               .weight = kNotable + 1,
               .sentences = {lines.say("coach.why.lastOfGame").with("square", last.name())},
               .marks = {last},
               .length = lines.betterLine.length()};
}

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

/// The discs that the player ends with in the better line, and the opponent in the played one.
Finding findKeptDiscs(const Comparison& lines) {
  if (!lines.isCountable()) return std::nullopt;
  const Step& step = lines.played;
  const auto run = longestRun(lines.betterLine.end().discs(step.player) & lines.playedLine.end().discs(step.opponent));
  if (std::ssize(run) < kShortestRun) return std::nullopt;
  const bool isEdge = std::ranges::all_of(run, [&](Square disc) { return isOnEdge(disc, step.size); });
  Claim claim{
      .theme = isEdge ? Theme::Edge : Theme::StableDiscs,
      .weight = isEdge ? kSlight + 0.6 * static_cast<double>(run.size()) : kSlight,
      .sentences = {lines.say("coach.why.keepsDiscs").with("from", run.front().name()).with("to", run.back().name())},
      .length = lines.betterLine.length()};
  if (step.empties <= kMostCounted) claim.weight += isEdge ? 2 : 0.7 * static_cast<double>(run.size());
  for (const Square disc : run) claim.marks.insert(disc);
  return claim;
}

/// Something to count for a side, such as its safe moves.
struct Measure {
  const char* key;
  Theme theme;
  SquareSet (*squares)(const Position&, Color);
  /// 1 if a side wants more of it, and -1 if less.
  int sign;
  /// The weight of a difference of one.
  double weight;
};

SquareSet stableOf(const Position& position, Color side) { return stableDiscs(position) & position.discs(side); }
SquareSet frontierOf(const Position& position, Color side) { return frontierDiscs(position) & position.discs(side); }

constexpr std::array kMeasures{Measure{"coach.why.safeMoves", Theme::Mobility, safeMovesOf, 1, 0.8},
                               Measure{"coach.why.stableDiscs", Theme::StableDiscs, stableOf, 1, 0.6},
                               Measure{"coach.why.outerDiscs", Theme::Wall, frontierOf, -1, 0.4}};

/// The point at which the measure shows the difference best, provided that it favours the better move on the whole.
Finding findDifference(const Comparison& lines, const Measure& measure) {
  constexpr int kLeastDifference = 2;
  const int horizon = std::min({lines.playedLine.length(), lines.betterLine.length(), kMostQuoted});
  Finding found;
  int total = 0;
  double clearest = 0;
  for (int moves = 1; moves <= horizon; ++moves) {
    const Position& played = lines.playedLine.after(moves);
    const Position& better = lines.betterLine.after(moves);
    if (played.toMove() != better.toMove()) break;
    for (const Color side : kColors) {
      const SquareSet squares = measure.squares(better, side);
      const int other = measure.squares(played, side).count();
      const int gain = (squares.count() - other) * measure.sign * (side == lines.played.player ? 1 : -1);
      total += gain;
      const double clarity = gain - kWeightPerMove / 2 * moves;
      const bool isVisible = measure.theme != Theme::Mobility || side == better.toMove();
      if (!isVisible || gain < kLeastDifference || clarity <= clearest) continue;
      clearest = clarity;
      found = Claim{.theme = measure.theme,
                    .sentences = {Message(measure.key)
                                      .with("player", nameOf(side))
                                      .with("number", squares.count())
                                      .with("line", lines.betterLine.quote(0, moves - 1))
                                      .with("other", other)
                                      .with("otherLine", lines.playedLine.quote(0, moves - 1))},
                    .marks = squares,
                    .length = moves};
    }
  }
  if (!found || total < horizon) return std::nullopt;
  // A count shows the effect of a cause, so any cause that is worth a word outweighs it.
  found->weight = std::min(kSlight + measure.weight * total / horizon / 4, kSlight + 0.9);
  return found;
}

Claim bareLines(const Comparison& lines) {
  if (auto count = countOf(lines))
    return {.theme = Theme::ForcedResult, .sentences = {std::move(*count)}, .length = kMostCounted};
  return {.theme = lines.exact ? Theme::ForcedResult : Theme::BetterLine,
          .sentences = {Message(lines.exact ? "coach.why.provedLines" : "coach.why.bareLines")
                            .with("line", lines.betterLine.quote(0, kMostQuoted - 1))
                            .with("otherLine", lines.playedLine.quote(0, kMostQuoted - 1))},
          .length = kMostQuoted};
}

}  // namespace

std::vector<Claim> outcomesOf(const Comparison& lines) {
  std::vector<Claim> outcomes;
  for (const auto find : {findLastMove, findLastMoveOfGame, findKeptDiscs}) {
    if (Finding found = find(lines)) outcomes.push_back(std::move(*found));
  }
  for (const Measure& measure : kMeasures) {
    if (lines.played.empties < kLeastEmptiesForMobility) break;
    if (Finding found = findDifference(lines, measure)) outcomes.push_back(std::move(*found));
  }
  outcomes.push_back(bareLines(lines));
  sortByWeight(outcomes);
  return outcomes;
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
