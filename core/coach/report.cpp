#include "coach/report.hpp"

#include <algorithm>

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
    sum += move.verdict->accuracy;
    ++graded;
  }
  if (graded > 0) report.accuracy = sum / graded;
  return report;
}

/// The loser's last error that changed the outcome; failing that, the one that cost most of their chances.
std::optional<int> turningPointOf(const Report& report) {
  if (!report.graph.back()) return std::nullopt;
  std::optional<int> lastDecisive;
  std::optional<int> costliest;
  // An error in a game that was already lost decides nothing.
  double largestDrop = 0.05;
  for (int index = 0; index < std::ssize(report.moves); ++index) {
    const MoveReport& move = report.moves[index];
    if (!move.isError() || forBlack(*report.graph.back(), move.side()).roundedDiscs() > 0) continue;
    const Score best = move.analysis->best.score;
    const Score played = move.analysis->played.score;
    if (outcomesLost(best, played) > 0) lastDecisive = index;
    const Calibration& calibration = calibrationFor(move.position.size());
    const double drop =
        expectedResult(move.position, best, calibration) - expectedResult(move.position, played, calibration);
    if (drop > largestDrop) {
      largestDrop = drop;
      costliest = index;
    }
  }
  return lastDecisive ? lastDecisive : costliest;
}

}  // namespace

Phase phaseOf(const Position& position) {
  const int moves = position.size() * position.size() - 4;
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
                    .analysis = turn.analysis};
    if (!move.given) move.verdict = turn.verdict;
    report.moves.push_back(std::move(move));
  }
  for (const Color side : kColors) report.players[side] = playerReport(report.moves, side);
  report.turningPoint = turningPointOf(report);
  return report;
}

Message describeTurningPoint(const Report& report) {
  if (!report.turningPoint) return Message("coach.turningPoint.none");
  const MoveReport& move = report.moves[*report.turningPoint];
  return Message(move.side() == Color::Black ? "coach.turningPoint.black" : "coach.turningPoint.white")
      .with("number", *report.turningPoint + 1)
      .with("move", move.move.name())
      .with("best", move.analysis->best.moves.front().name());
}

}  // namespace reversi::coach
