#include "coach/review/story.hpp"

#include <algorithm>

#include "coach/explain/played_line.hpp"

namespace reversi::coach {
namespace {

double costOf(const MoveReport& move) {
  if (!move.isCostly()) return 0;
  const Calibration& calibration = calibrationFor(move.position.rules());
  const auto chances = [&](const Line& line) { return expectedResult(move.position, line.score, calibration); };
  // Chances first. Discs only decide among errors in a game that was already over.
  return chances(move.analysis->best) - chances(move.analysis->played) + move.verdict->loss / 1000.0;
}

/// How many moves it took until the final leader was ahead for good.
std::optional<int> aheadFrom(const Report& report) {
  const auto sign = [&](int moves) {
    return report.graph[moves] ? std::clamp(report.graph[moves]->roundedDiscs(), -1, 1) : 0;
  };
  int moves = static_cast<int>(report.moves.size());
  if (moves == 0 || sign(moves) == 0) return std::nullopt;
  while (moves > 1 && sign(moves - 1) == sign(moves)) --moves;
  return moves;
}

}  // namespace

std::vector<int> keyMomentsOf(const Report& report, std::optional<Color> own) {
  SquareSet chosen;
  const auto choose = [&](const auto& merit) {
    const MoveReport* found = nullptr;
    double most = 0;
    for (const MoveReport& move : report.moves) {
      if (own == opposite(move.side()) || chosen.contains(move.move) || merit(move) <= most) continue;
      found = &move;
      most = merit(move);
    }
    if (found != nullptr && chosen.count() < kMostKeyMoments) chosen.insert(found->move);
  };
  if (report.turningPoint) chosen.insert(report.moves[*report.turningPoint].move);
  choose([](const MoveReport& move) { return move.isPraised() ? move.position.empties().count() : 0; });
  for (int round = 0; round < kMostKeyMoments; ++round) choose(costOf);

  std::vector<int> moments;
  for (int index = 0; index < std::ssize(report.moves); ++index) {
    if (chosen.contains(report.moves[index].move)) moments.push_back(index);
  }
  return moments;
}

Message describeGame(const Report& report, std::optional<Color> own) {
  if (report.turningPoint) {
    const MoveReport& move = report.moves[*report.turningPoint];
    return Message(own == move.side() ? "coach.story.youTurned" : "coach.story.turned")
        .with("number", *report.turningPoint + 1)
        .with("side", nameOf(move.side()))
        .with("move", move.move.name())
        .with("best", move.analysis->best.moves.front().name());
  }
  const auto moves = aheadFrom(report);
  if (!moves) return Message("coach.story.even");
  const Color leader = report.graph.back()->centidiscs > 0 ? Color::Black : Color::White;
  return Message(own == leader ? "coach.story.youAhead" : "coach.story.ahead")
      .with("number", *moves)
      .with("side", nameOf(leader));
}

}  // namespace reversi::coach
