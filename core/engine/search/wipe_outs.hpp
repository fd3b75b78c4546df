#pragma once

#include <algorithm>
#include <optional>

#include "engine/evaluation/evaluator.hpp"
#include "engine/search/table.hpp"
#include "engine/search/team.hpp"

namespace reversi {

/// Proves short forced wipe-outs, without the evaluation. Pruning would hide them: having few discs looks good until
/// the last one goes, so the moves that take them look hopeless.
template <typename G>
class WipeOuts {
  using Bits = typename G::Bits;
  static constexpr int kValue = Evaluator<G>::kWipeOut;

 public:
  WipeOuts(Table& table, SearchThread& thread) : table_(table), thread_(thread) {}

  /// The mover's value, if a side is found to lose every disc within `depth` plies. A pass costs no depth.
  std::optional<int> forcedValue(const Board<G>& board, int depth) {
    const int plies = std::min(depth, kMostPlies);
    if (popCount(board.opponent) <= kFewDiscs && takesAll(board, plies)) return kValue;
    if (popCount(board.mover) <= kFewDiscs && !survives(board, plies)) return -kValue;
    return std::nullopt;
  }

 private:
  /// A side with more discs than this is not hunted, and a move that leaves it more than kMostLeft is not followed.
  static constexpr int kFewDiscs = 8;
  static constexpr int kMostLeft = 3;
  static constexpr int kMostPlies = 5;

  bool takesAll(const Board<G>& board, int plies) {
    thread_.count();
    Bits moves = board.moves();
    if (!any(moves)) return any(board.afterPass().moves()) && !survives(board.afterPass(), plies);
    while (any(moves)) {
      const int cell = popLowest(moves);
      const Board<G> next = board.after(cell);
      const int left = popCount(next.mover);
      if (left > 0 && (plies == 1 || left > kMostLeft || survives(next, plies - 1))) continue;
      // It holds at any depth, and the table is where a move's line is read from.
      table_.store(hashOf(board), {Table::kSolverRank - 1, plies, -kInfinity, kInfinity, kValue, cell});
      return true;
    }
    return false;
  }

  bool survives(const Board<G>& board, int plies) {
    thread_.count();
    Bits moves = board.moves();
    if (!any(moves)) return !takesAll(board.afterPass(), plies);
    while (any(moves)) {
      if (plies == 1 || !takesAll(board.after(popLowest(moves)), plies - 1)) return true;
    }
    return false;
  }

  Table& table_;
  SearchThread& thread_;
};

}  // namespace reversi
