#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "protocol/search.hpp"

namespace reversi::coach {

/// Runs a search to its end.
using SearchFunction = std::function<Reply(const Request&)>;

/// Puts "what if?" to the engine. Each position is searched once. Where the engine fails, nothing seems to matter.
class Lab {
 public:
  Lab(SearchFunction search, const Limits& limits) : search_(std::move(search)), limits_(limits) {}

  /// A line for every move, the best first.
  const std::vector<Line>& lines(const Position& position);
  /// What if this move were played?
  std::optional<Line> lineAfter(const Position& position, Square move);
  /// What if these moves were barred? The discs that the side to move would lose by it.
  double costOfBarring(const Position& position, const SquareSet& barred);
  /// What if the side to move passed? The other side's best line, if it has a move.
  std::optional<Line> threat(const Position& position);

 private:
  SearchFunction search_;
  Limits limits_;
  /// A deque, so that references to earlier answers stay good.
  std::deque<std::pair<Position, std::vector<Line>>> answers_;
};

/// How many discs the first score is above the second.
inline double discsBetween(Score higher, Score lower) {
  return static_cast<double>(higher.centidiscs - lower.centidiscs) / Score::kPerDisc;
}

}  // namespace reversi::coach
