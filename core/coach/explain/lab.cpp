#include "coach/explain/lab.hpp"

#include <algorithm>

namespace reversi::coach {

const std::vector<Line>& Lab::lines(const Position& position) {
  const auto known = std::ranges::find(answers_, position, [](const auto& answer) { return answer.first; });
  if (known != answers_.end()) return known->second;
  std::vector<Line> found;
  if (!position.legalMoves().empty()) {
    found = search_({.task = Task::AllMoves, .position = position, .limits = limits_}).lines;
  }
  return answers_.emplace_back(position, std::move(found)).second;
}

std::optional<Line> Lab::lineAfter(const Position& position, Square move) {
  if (position.whyIllegal(move)) return std::nullopt;
  const std::vector<Line>& all = lines(position);
  const auto line = std::ranges::find(all, move, [](const Line& one) { return one.moves.front(); });
  return line == all.end() ? std::nullopt : std::optional(*line);
}

double Lab::costOfBarring(const Position& position, const SquareSet& barred) {
  const std::vector<Line>& all = lines(position);
  if (all.empty()) return 0;
  const auto allowed =
      std::ranges::find_if(all, [&](const Line& line) { return !barred.contains(line.moves.front()); });
  if (allowed != all.end()) return discsBetween(all.front().score, allowed->score);
  // With every move barred, the side passes.
  const auto instead = threat(position);
  return instead ? std::max(0.0, discsBetween(all.front().score, -instead->score)) : 0;
}

std::optional<Line> Lab::threat(const Position& position) {
  const std::vector<Line>& all = lines(position.afterPass());
  return all.empty() ? std::nullopt : std::optional(all.front());
}

}  // namespace reversi::coach
