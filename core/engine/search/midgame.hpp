#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/evaluation/evaluator.hpp"
#include "engine/search/gains.hpp"
#include "engine/search/margins.hpp"
#include "engine/search/move_list.hpp"
#include "engine/search/team.hpp"
#include "engine/search/value_cache.hpp"
#include "engine/search/wipe_outs.hpp"

namespace reversi {

/// One thread's principal-variation search to a fixed depth. Values are centidiscs for the side to move, and fail
/// soft. A pass costs no depth.
template <typename G>
class Midgame {
  using Bits = typename G::Bits;
  using Queue = typename Gains<G>::Queue;

 public:
  /// A node, with what is known of it and what is asked.
  struct Ply {
    const Node<G>& node;
    const Bits& moves;
    /// The static value.
    int standing;
    int depth;
    int alpha;
    int beta;
  };

  /// `peers` has one for each of the team's threads.
  Midgame(const Evaluator<G>& evaluator, Table& table, SearchThread& thread, const std::vector<Midgame*>& peers)
      : evaluator_(evaluator), table_(table), thread_(thread), peers_(peers), wipeOuts_(table, thread) {}

  void start(Pruning pruning) {
    prunes_ = pruning != Pruning::None;
    margins_ = pruning != Pruning::Bold ? kCarefulMargins : G::kOneWord ? kBoldMargins : kWideBoldMargins;
    gains_.clear();
  }

  int evaluate(const Node<G>& node, const Bits& moves) {
    thread_.count();
    return evaluator_(node, moves);
  }

  /// The value of a move, searched `depth` plies beyond it.
  int searchMove(const Node<G>& node, const Move<G>& move, int depth, int alpha, int beta) {
    return -search(evaluator_.after(node, move.cell, move.flipped), move.replies, -move.glance, depth, -beta, -alpha);
  }

  /// Multi-ProbCut. A shallow value foretells a deep one, so one far enough outside the window settles the node.
  std::optional<int> probCut(const Ply& ply, int probeDepth, const Margins& margins) {
    const auto& [node, moves, standing, depth, alpha, beta] = ply;
    const int lead = std::abs(alpha) * margins.perLead / (10 * Score::kPerDisc);
    const int staticDeviation = deviation(node.empties, 0, depth);
    const int expected = standing + (depth & 1) * margins.tempo;
    const int sure = staticDeviation * ((probeDepth == 0 ? margins.high : margins.sure) + lead) / 100;
    // Static ProbCut: the static value is a probe that costs nothing, but needs a wider margin.
    if (expected - sure >= beta) return expected - sure;
    if (expected + sure <= alpha) return expected + sure;
    if (probeDepth == 0) return std::nullopt;

    const int probeDeviation = deviation(node.empties, probeDepth, depth);
    const int high = beta + probeDeviation * (margins.high + lead) / 100;
    const int low = alpha - probeDeviation * (margins.low + lead) / 100;
    // A probe is only worth making when the static value gives it a fair chance.
    const int gate = (probeDeviation - staticDeviation) * margins.high / 200;
    const auto reaches = [&](int value) {
      return search(ply.node, ply.moves, ply.standing, probeDepth, value - 1, value) >= value;
    };
    if (expected >= beta + gate && high < Evaluator<G>::kWipeOut && reaches(high)) return beta;
    if (expected <= alpha - gate && low > -Evaluator<G>::kWipeOut && !reaches(low + 1)) return alpha;
    return std::nullopt;
  }

 private:
  /// From this depth a shallow search sorts the moves, rather than the evaluation alone.
  static constexpr int kSortFrom = 8;
  /// Sorting does not tell apart moves that fall so many centidiscs short.
  static constexpr int kSortWindow = 2000;
  /// Below this depth a node is over before another thread could join it.
  static constexpr int kShareFrom = 6;
  /// A node of some depth is about as much work as the solver's with so many more empty squares.
  static constexpr int kWorthOverDepth = 6;

  struct Best {
    int value = -kInfinity;
    int cell = kNoCell;
  };

  int deviation(int empties, int shallow, int deep) const {
    return evaluator_.probCut().deviation(stageOf(empties, G::kSquares), shallow, deep);
  }

  /// About half the depth, and odd if that is, since a search favours the side that has its last move.
  static int probeDepthFor(int depth) { return depth / 4 * 2 + (depth & 1); }
  static int sortDepthFor(int depth) { return depth < kSortFrom ? 0 : (depth - kSortFrom) / 3 + 1; }

  /// `standing` is the static value, or kUnknown.
  int search(const Node<G>& node, const Bits& moves, int standing, int depth, int alpha, int beta) {
    if (depth > 0 && !any(moves)) return searchPass(node, depth, alpha, beta);
    // Wipe-out hunt, before any pruning can hide one.
    if (prunes_) {
      if (const auto value = wipeOuts_.forcedValue(node.board, depth)) return *value;
    }
    if (depth > 1) return searchDeep({node, moves, standing, depth, alpha, beta});
    if (standing == kUnknown) standing = evaluate(node, moves);
    return depth == 0 ? standing : searchLastPly({node, moves, standing, depth, alpha, beta});
  }

  int searchPass(const Node<G>& node, int depth, int alpha, int beta) {
    const Bits replies = node.board.afterPass().moves();
    if (!any(replies)) return node.board.margin() * Score::kPerDisc;
    return -search(Evaluator<G>::afterPass(node), replies, kUnknown, depth, -beta, -alpha);
  }

  /// The static value after a move, for the side that makes it.
  [[gnu::always_inline]] int glance(const Ply& ply, int cell, const Bits& flipped, auto repliesOn) {
    thread_.count();
    const int value = -values_.valueOf(hashOf(ply.node.board.after(cell, flipped)), [&] {
      const Node<G> child = evaluator_.after(ply.node, cell, flipped);
      return evaluator_(child, repliesOn(child.board));
    });
    gains_.learn(ply.node.empties, cell, value - ply.standing);
    return value;
  }

  /// The most that the queue's next move can be hoped to give.
  int hopeFor(const Ply& ply, const Queue& queue) const {
    return ply.standing + queue.nextGain() + *margins_.surprise * (ply.depth + 1);
  }

  /// The last ply needs neither the table nor sorting, which would cost as much as its leaves.
  int searchLastPly(const Ply& ply) {
    // Standing pat: with such a lead, some move will keep enough of it.
    if (margins_.standPat && ply.standing - *margins_.standPat >= ply.beta) return ply.beta;
    int best = -kInfinity;
    for (Queue queue(gains_, ply.node.empties, ply.moves); !queue.empty() && best < ply.beta;) {
      // Futility pruning: by their history, the moves that are left cannot matter.
      if (margins_.surprise && hopeFor(ply, queue) <= std::max(ply.alpha, best)) {
        return std::max(best, hopeFor(ply, queue));
      }
      const int cell = queue.take();
      best = std::max(best,
                      glance(ply, cell, ply.node.board.flips(cell), [](const Board<G>& next) { return next.moves(); }));
    }
    return best;
  }

  int searchDeep(Ply ply) {
    if (thread_.mustStop()) return ply.alpha;
    thread_.count();
    const std::uint64_t hash = hashOf(ply.node.board);
    const Table::Entry entry = table_.probe(hash);
    // Table cut-off: other orders of the same moves have often led here before.
    if (entry.rank >= ply.depth) {
      if (entry.lower >= ply.beta || entry.lower == entry.upper) return entry.lower;
      if (entry.upper <= ply.alpha) return entry.upper;
    }
    if (ply.standing == kUnknown) ply.standing = evaluate(ply.node, ply.moves);
    int hint = hintedCell(entry, ply.moves);
    // Only a null window is pruned, so the line that a value rests on is searched in full.
    if (prunes_ && ply.beta == ply.alpha + 1) {
      if (const auto bound = tableCut(ply, entry)) return *bound;
      const int probeDepth = probeDepthFor(ply.depth);
      if (const auto bound = probCut(ply, probeDepth, margins_)) return *bound;
      // Internal iterative deepening, for nothing: a probe that settled nothing has still left its best move.
      if (hint == kNoCell && probeDepth > 1) hint = hintedCell(table_.probe(hash), ply.moves);
    }
    const Best best = searchMoves(ply, hint);
    if (thread_.stopped()) return best.value;
    table_.store(hash, {ply.depth, ply.depth + kWorthOverDepth, ply.alpha, ply.beta, best.value, best.cell});
    return best.value;
  }

  /// ProbCut for nothing: the table's result from a shallower search stands in for the probe.
  std::optional<int> tableCut(const Ply& ply, const Table::Entry& entry) const {
    if (!margins_.table || entry.rank == 0 || entry.rank >= ply.depth) return std::nullopt;
    const int error = deviation(ply.node.empties, entry.rank, ply.depth) * *margins_.table / 100;
    if (entry.lower >= ply.beta + error) return ply.beta;
    if (entry.upper <= ply.alpha - error) return ply.alpha;
    return std::nullopt;
  }

  Best searchMoves(const Ply& ply, int hint) {
    MoveList<G> list;
    Best best;
    Bits others = ply.moves;
    // Table move first: it often cuts off, and then no other need even be looked at.
    if (hint != kNoCell) {
      list.add(ply.node.board, hint).promise = 0;
      best = {searchMove(ply.node, *list.takeBest(), ply.depth - 1, ply.alpha, ply.beta), hint};
      if (best.value >= ply.beta) return best;
      others ^= G::bit(hint);
    }
    const bool foretells = margins_.surprise.has_value();
    Queue queue(gains_, ply.node.empties, foretells ? others : Bits{});
    if (!foretells) addAll(ply, others, list);
    const bool shares = ply.depth >= kShareFrom && thread_.canShare();
    while (best.value < ply.beta && !thread_.stopped()) {
      const bool first = best.value == -kInfinity;
      const int floor = std::max(ply.alpha, best.value);
      if (foretells) addHopeful(ply, queue, first ? -kInfinity : floor, shares && !first, list);
      // Young brothers wait: the first move has not cut off, so the others will probably all be needed.
      if (shares && !first && list.left() > 1) return shareMoves(ply, list.takeRest(), best);
      const Move<G>* move = list.takeBest();
      // Of moves that were never looked at, it is only known that they seem no better than the window.
      if (move == nullptr) return {queue.empty() ? best.value : floor, best.cell};
      const int value =
          first ? searchMove(ply.node, *move, ply.depth - 1, ply.alpha, ply.beta) : searchLaterMove(ply, *move, floor);
      if (value > best.value) best = {value, move->cell};
    }
    return best;
  }

  [[gnu::always_inline]] Move<G>& add(const Ply& ply, int cell, MoveList<G>& list) {
    Move<G>& move = list.add(ply.node.board, cell);
    const std::uint64_t hash = hashOf(ply.node.board.after(cell, move.flipped));
    values_.prefetch(hash);
    if (ply.depth > 2) table_.prefetch(hash);
    return move;
  }

  /// Move ordering: the sooner the best move is tried, the fewer of the others are.
  [[gnu::always_inline]] void appraise(const Ply& ply, Move<G>& move) {
    move.glance = glance(ply, move.cell, move.flipped, [&](const Board<G>&) { return move.replies; });
    const int sortDepth = sortDepthFor(ply.depth);
    const int least = std::max(ply.alpha - kSortWindow, -kInfinity);
    const int value = sortDepth == 0 ? move.glance : searchMove(ply.node, move, sortDepth, least, kInfinity);
    move.promise = value - margins_.replyCost * popCount(move.replies);
  }

  /// All are made before any is appraised, which gives their prefetches time to arrive.
  void addAll(const Ply& ply, const Bits& cells, MoveList<G>& list) {
    forEachBit(cells, [&](int cell) __attribute__((always_inline)) { add(ply, cell, list); });
    for (Move<G>& move : list.rest()) appraise(ply, move);
  }

  /// Lazy move generation: a move is made only if its history lets it reach the floor, and unless `all` are wanted,
  /// only once it may be as good as those that are waiting.
  void addHopeful(const Ply& ply, Queue& queue, int floor, bool all, MoveList<G>& list) {
    int waiting = -kInfinity;
    for (const Move<G>& move : list.rest()) waiting = std::max(waiting, move.glance);
    while (!queue.empty() && hopeFor(ply, queue) > floor) {
      if (!all && hopeFor(ply, queue) - *margins_.surprise < waiting) return;
      Move<G>& move = add(ply, queue.take(), list);
      appraise(ply, move);
      waiting = std::max(waiting, move.glance);
    }
  }

  /// Principal-variation search: a later move is seldom the best, so it gets a full window only once it proves better.
  int searchLaterMove(const Ply& ply, const Move<G>& move, int floor) {
    const int bound = scout(ply, move, floor);
    return bound > floor && bound < ply.beta ? searchMove(ply.node, move, ply.depth - 1, floor, ply.beta) : bound;
  }

  /// Asks, as cheaply as it can, only whether a later move beats the floor.
  int scout(const Ply& ply, const Move<G>& move, int floor) {
    const int depth = ply.depth - 1;
    if (prunes_) {
      const int shortfall = 100 * (floor - move.promise - margins_.replyCost * popCount(move.replies));
      const int spread = std::max(deviation(ply.node.empties - 1, sortDepthFor(ply.depth), depth), 1);
      // Move pruning: ProbCut would dismiss a move that falls so far short, so it need not even be made.
      if (shortfall >= spread * margins_.hopeless) return floor;
      // Late-move reduction: the worse a move sorts, the less deep it is searched, unless it then proves good.
      const int reduction =
          margins_.perReduction ? std::min(shortfall / (spread * *margins_.perReduction), depth - 1) : 0;
      if (reduction > 0) {
        const int value = searchMove(ply.node, move, depth - reduction, floor, floor + 1);
        if (value <= floor) return value;
      }
    }
    return searchMove(ply.node, move, depth, floor, floor + 1);
  }

  /// Scouts the moves that follow the first, with any threads that are idle. One that raises the floor is searched
  /// again, and then the others are scouted anew, which the table makes quick.
  [[gnu::noinline]] Best shareMoves(const Ply& ply, std::span<Move<G>> moves, Best best) {
    while (!moves.empty() && best.value < ply.beta) {
      const int floor = std::max(ply.alpha, best.value);
      const auto job = [&](int thread, int move) {
        return Split::Result{peers_[thread]->scout(ply, moves[move], floor), move};
      };
      const Split::Result found = thread_.share(ply.depth, static_cast<int>(moves.size()), floor, std::ref(job));
      if (thread_.stopped()) break;
      const Move<G>& move = moves[found.move];
      const bool inWindow = found.value > floor && found.value < ply.beta;
      const int value = inWindow ? searchMove(ply.node, move, ply.depth - 1, floor, ply.beta) : found.value;
      if (value > best.value) best = {value, move.cell};
      if (!inWindow) break;
      std::rotate(moves.begin(), moves.begin() + found.move, moves.begin() + found.move + 1);
      moves = moves.subspan(1);
    }
    return best;
  }

  const Evaluator<G>& evaluator_;
  Table& table_;
  SearchThread& thread_;
  const std::vector<Midgame*>& peers_;
  WipeOuts<G> wipeOuts_;
  bool prunes_ = false;
  Margins margins_;
  Gains<G> gains_;
  ValueCache values_;
};

}  // namespace reversi
