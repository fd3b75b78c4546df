#pragma once

#include <algorithm>
#include <optional>

#include "engine/evaluation/evaluator.hpp"
#include "engine/search/table.hpp"
#include "engine/search/team.hpp"

namespace reversi {

/// The one rule against wipe-outs: before a node is pruned or searched, a hunt tries to prove that a side loses every
/// disc. The evaluation cannot tell, since having few discs looks good until the last one goes. A hunt follows only
/// moves that leave the hunted side nearly bare, so it is narrow, and can afford to look further than the search.
template <typename G>
class WipeOuts {
  using Bits = typename G::Bits;
  static constexpr int kValue = Evaluator<G>::kWipeOut;

 public:
  WipeOuts(Table& table, SearchThread& thread) : table_(table), thread_(thread) {}

  /// The mover's value, if the hunt succeeds. `depth` is what is left of the search.
  [[gnu::always_inline]] std::optional<int> forcedValue(const Board<G>& board, int depth) {
    // Where the fewer discs win, nobody has to be hunted out of them.
    if (G::kRules.fewerDiscsWin()) return std::nullopt;
    const int plies = std::min(kFewestPlies + kPliesPerDepth * depth, kMostPlies);
    if (isExposed(board.opponent, kMostTakenAtOnce) && takesAll(board, plies)) return kValue;
    if (isExposed(board.mover, kMostLeft) && !survives(board, plies)) return -kValue;
    return std::nullopt;
  }

 private:
  /// The hunter's move must leave at most so many discs, and no hunt begins against more than it is likely to take.
  static constexpr int kMostLeft = 3;
  static constexpr int kMostTakenAtOnce = 8;
  static constexpr int kFewestPlies = 3;
  static constexpr int kPliesPerDepth = 2;
  static constexpr int kMostPlies = 13;

  /// A disc in a corner can never be taken.
  static bool isExposed(const Bits& discs, int most) {
    return popCount(discs) <= most && !any(discs & Regions<G>::kCorners);
  }

  /// A pass costs no ply.
  bool takesAll(const Board<G>& board, int plies) {
    thread_.count();
    Bits moves = board.moves();
    if (!any(moves)) return any(board.afterPass().moves()) && !survives(board.afterPass(), plies);
    while (any(moves)) {
      const int cell = popLowest(moves);
      const Board<G> next = board.after(cell);
      const bool escapes =
          any(next.mover) && (plies == 1 || !isExposed(next.mover, kMostLeft) || survives(next, plies - 1));
      if (escapes) continue;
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
