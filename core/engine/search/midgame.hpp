#pragma once

#include <algorithm>
#include <optional>

#include "engine/evaluation/evaluator.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/move_list.hpp"

namespace reversi {

/// Principal-variation search to a fixed depth, with multi-ProbCut. Values are centidiscs for the side to move, and
/// fail soft. A pass costs no depth.
template <typename G>
class Midgame {
  using Bits = typename G::Bits;

 public:
  Midgame(const Evaluator<G>& evaluator, Table& table, Budget& budget)
      : evaluator_(evaluator), table_(table), budget_(budget) {}

  /// Without ProbCut the value is that of plain minimax.
  void setSelective(bool selective) { selective_ = selective; }

  /// `moves` are the node's legal moves.
  int search(const Node<G>& node, const Bits& moves, int depth, int alpha, int beta) {
    if (depth == 0) return evaluate(node, moves);
    if (!any(moves)) return searchPass(node, depth, alpha, beta);
    return depth == 1 ? searchLastPly(node, moves, beta) : searchDeep(node, moves, depth, alpha, beta);
  }

  /// Asks a shallow search whether a deep one would very likely fail high or low, and returns that bound if so.
  /// `margin` is in hundredths of a standard deviation.
  std::optional<int> probCut(const Node<G>& node, const Bits& moves, int depth, int probeDepth, int alpha, int beta,
                             int margin) {
    const int stage = stageOf(node.empties, G::kSquares);
    const int standing = evaluate(node, moves);
    const int staticError = evaluator_.probCut().deviation(stage, 0, depth) * margin / 100;
    const int sure = probeDepth == 0 ? staticError : staticError * 3 / 2;
    if (standing >= beta + sure) return beta;
    if (standing <= alpha - sure) return alpha;
    if (probeDepth == 0) return std::nullopt;

    const int error = evaluator_.probCut().deviation(stage, probeDepth, depth) * margin / 100;
    const int high = beta + error;
    const int low = alpha - error;
    // A probe is only worth making when the static value gives it a fair chance.
    const int gate = (error - staticError) / 2;
    constexpr int kWipeOut = Evaluator<G>::kWipeOut;
    if (standing >= beta + gate && high < kWipeOut && search(node, moves, probeDepth, high - 1, high) >= high)
      return beta;
    if (standing <= alpha - gate && low > -kWipeOut && search(node, moves, probeDepth, low, low + 1) <= low)
      return alpha;
    return std::nullopt;
  }

  /// The value of a move, searched `depth` plies beyond it.
  int searchMove(const Node<G>& node, const Move<G>& move, int depth, int alpha, int beta) {
    return -search(evaluator_.after(node, move.cell, move.flipped), move.replies, depth, -beta, -alpha);
  }

 private:
  /// ProbCut's margin, in hundredths of a standard deviation.
  static constexpr int kCutMargin = 110;
  /// From this depth a shallow search sorts the moves, rather than the evaluation alone.
  static constexpr int kSortFrom = 8;
  /// Sorting does not tell apart moves that fall so many centidiscs short.
  static constexpr int kSortWindow = 2000;
  /// In centidiscs, when sorting: a move that leaves few replies is quicker to search.
  static constexpr int kReplyCost = 40;

  struct Best {
    int value = -kInfinity;
    int cell = kNoCell;
  };

  /// A side that is down to a few discs may be wiped out, which no shallow value foretells.
  bool prunes(const Board<G>& board) const {
    constexpr int kFewDiscs = 3;
    return selective_ && std::min(popCount(board.mover), popCount(board.opponent)) > kFewDiscs;
  }

  int evaluate(const Node<G>& node, const Bits& moves) {
    budget_.count();
    return evaluator_(node, moves);
  }

  int searchPass(const Node<G>& node, int depth, int alpha, int beta) {
    const Bits replies = node.board.afterPass().moves();
    if (!any(replies)) return node.board.margin() * Score::kPerDisc;
    return -search(Evaluator<G>::afterPass(node), replies, depth, -beta, -alpha);
  }

  int searchLastPly(const Node<G>& node, const Bits& moves, int beta) {
    using R = Regions<G>;
    constexpr Bits kRisky = R::kXSquares | R::kCSquares;
    budget_.count();
    int best = -kInfinity;
    for (Bits group : {moves & R::kCorners, moves & ~(R::kCorners | kRisky), moves & kRisky}) {
      while (any(group)) {
        const int cell = popLowest(group);
        const Node<G> child = evaluator_.after(node, cell, node.board.flips(cell));
        best = std::max(best, -evaluate(child, child.board.moves()));
        if (best >= beta) return best;
      }
    }
    return best;
  }

  int searchDeep(const Node<G>& node, const Bits& moves, int depth, int alpha, int beta) {
    if (budget_.runsOut()) return alpha;
    budget_.count();
    const bool nullWindow = beta == alpha + 1;
    const std::uint64_t hash = hashOf(node.board);
    const Table::Entry* entry = table_.find(hash);
    if (entry != nullptr && entry->rank >= depth) {
      if (entry->lower >= beta || entry->lower == entry->upper) return entry->lower;
      if (entry->upper <= alpha) return entry->upper;
    }
    int hint = hintedCell(entry, moves);
    if (nullWindow && prunes(node.board)) {
      const int probeDepth = depth / 4 * 2 + (depth & 1);
      if (const auto bound = probCut(node, moves, depth, probeDepth, alpha, beta, kCutMargin)) return *bound;
      if (hint == kNoCell && probeDepth > 1) hint = hintedCell(table_.find(hash), moves);
    }
    const Best best = searchMoves(node, moves, hint, depth, alpha, beta);
    if (!budget_.spent()) table_.store(hash, {depth, depth + 6, alpha, beta, best.value, best.cell});
    return best.value;
  }

  Best searchMoves(const Node<G>& node, Bits moves, int hint, int depth, int alpha, int beta) {
    MoveList<G> list;
    Best best;
    if (hint != kNoCell) {
      list.add(node.board, hint).promise = 0;
      best = {searchMove(node, *list.takeBest(), depth - 1, alpha, beta), hint};
      if (best.value >= beta) return best;
      moves ^= G::bit(hint);
    }
    const int sortDepth = depth < kSortFrom ? 0 : (depth - kSortFrom) / 3 + 1;
    forEachBit(moves, [&](int cell) {
      Move<G>& move = list.add(node.board, cell);
      if (depth > 2) table_.prefetch(hashOf(node.board.after(cell, move.flipped)));
      move.promise = searchMove(node, move, sortDepth, std::max(alpha - kSortWindow, -kInfinity), kInfinity) -
                     kReplyCost * popCount(move.replies);
    });
    // ProbCut would dismiss a move that falls so far short, so it need not even be made.
    const int deviation = evaluator_.probCut().deviation(stageOf(node.empties - 1, G::kSquares), sortDepth, depth - 1);
    const int hopeless = prunes(node.board) ? deviation * kCutMargin * 3 / 200 : 2 * kInfinity;
    while (const Move<G>* move = list.takeBest()) {
      const int floor = std::max(alpha, best.value);
      int value = floor;
      if (best.value == -kInfinity) {
        value = searchMove(node, *move, depth - 1, alpha, beta);
      } else if (move->promise + kReplyCost * popCount(move->replies) > floor - hopeless) {
        value = searchMove(node, *move, depth - 1, floor, floor + 1);
        if (value > floor && value < beta) value = searchMove(node, *move, depth - 1, floor, beta);
      }
      if (value > best.value) best = {value, move->cell};
      if (value >= beta || budget_.spent()) break;
    }
    return best;
  }

  const Evaluator<G>& evaluator_;
  Table& table_;
  Budget& budget_;
  bool selective_ = true;
};

}  // namespace reversi
