#include "coach/review/report.hpp"

#include <algorithm>
#include <cmath>

namespace reversi::coach {
namespace {

Score forBlack(Score score, Color side) { return side == Color::Black ? score : -score; }

/// Two searches value a position: its own, and that of the move before. They look ahead to opposite sides' moves,
/// so their mean is free of the bias towards whoever moved last.
std::optional<Score> combine(std::optional<Score> own, std::optional<Score> arriving) {
  if (!own || !arriving) return own ? own : arriving;
  if (own->exact || arriving->exact) return own->exact ? own : arriving;
  return Score{(own->centidiscs + arriving->centidiscs) / 2};
}

std::vector<std::optional<Score>> graphOf(const std::vector<Review::Turn>& turns) {
  std::vector<std::optional<Score>> graph(turns.size());
  // Forced moves change nothing, so the positions that they join share one value.
  for (std::size_t first = 0, last = 0; first < turns.size(); first = ++last) {
    while (turns[last].isForced()) ++last;
    const Position& position = turns[last].position;
    std::optional<Score> own;
    if (turns[last].analysis) own = forBlack(turns[last].analysis->best.score, position.toMove());
    if (turns[last].legalMoves == 0) own = Score{position.margin(Color::Black) * Score::kPerDisc, true};
    std::optional<Score> arriving;
    if (first > 0 && turns[first - 1].analysis) {
      arriving = forBlack(turns[first - 1].analysis->played.score, turns[first - 1].position.toMove());
    }
    for (std::size_t turn = first; turn <= last; ++turn) graph[turn] = combine(own, arriving);
  }
  return graph;
}

PlayerReport playerReport(const std::vector<MoveReport>& moves, Color side) {
  PlayerReport report;
  double sum = 0;
  int graded = 0;
  for (const MoveReport& move : moves) {
    if (move.side() != side || !move.verdict) continue;
    report.losses[static_cast<std::size_t>(phaseOf(move.position))] += move.verdict->loss;
    ++report.grades[static_cast<std::size_t>(move.verdict->grade)];
    sum += std::log(move.verdict->accuracy / 100);
    ++graded;
  }
  // The geometric mean, so that easy moves do not bury the few that lost the game.
  if (graded > 0) report.accuracy = 100 * std::exp(sum / graded);
  return report;
}

/// The last move that tipped the balance, where the graph shows that its side never stood better again.
std::optional<int> turningPointOf(const Report& report) {
  if (!report.graph.back()) return std::nullopt;
  ByColor<int> bestLater{-1, -1};
  for (int index = static_cast<int>(report.moves.size()) - 1; index >= 0; --index) {
    if (!report.graph[index + 1]) return std::nullopt;
    const auto outcome = [](Score score, Color side) {
      return std::clamp(forBlack(score, side).roundedDiscs(), -1, 1);
    };
    for (const Color side : kColors)
      bestLater[side] = std::max(bestLater[side], outcome(*report.graph[index + 1], side));
    const MoveReport& move = report.moves[index];
    const int ending = outcome(*report.graph.back(), move.side());
    if (ending > 0 || bestLater[move.side()] > ending) continue;
    if (move.verdict && move.verdict->tipsBalance) return index;
  }
  return std::nullopt;
}

}  // namespace

Phase phaseOf(const Position& position) {
  const int moves = position.rules().squareCount() - 4;
  return static_cast<Phase>(std::clamp(3 * (moves - position.empties().count()) / moves, 0, 2));
}

Report reportOf(const Review& review) {
  Report report{.graph = graphOf(review.turns())};
  for (const Review::Turn& turn : review.turns()) {
    if (!turn.move) break;
    MoveReport move{.position = turn.position,
                    .move = *turn.move,
                    .forced = turn.isForced(),
                    .given = std::ssize(report.moves) < review.givenMoves(),
                    .provisional = review.isProvisional(turn),
                    .analysis = turn.analysis};
    if (!move.given) move.verdict = turn.verdict;
    report.moves.push_back(std::move(move));
  }
  for (const Color side : kColors) report.players[side] = playerReport(report.moves, side);
  report.turningPoint = turningPointOf(report);
  return report;
}

}  // namespace reversi::coach
