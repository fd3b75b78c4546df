#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "engine/evaluation/regions.hpp"
#include "rules/board.hpp"

namespace reversi {

/// Counts what the move on the last empty square of a one-word board would flip, without finding those discs.
class LastFlips {
  using Word = std::uint64_t;

 public:
  [[gnu::always_inline]] static int count(Word mover, int cell) {
    constexpr Word kColumn = 0x0101010101010101;
    const unsigned x = cell & 7;
    const unsigned y = cell >> 3;
    // Each product gathers a line's discs into the top byte.
    return kInLine[x][mover >> (cell & 56) & 255] + kInLine[y][(mover >> x & kColumn) * 0x0102040810204080 >> 56] +
           kInLine[x][(mover & kDiagonals[cell][0]) * kColumn >> 56] +
           kInLine[x][(mover & kDiagonals[cell][1]) * kColumn >> 56];
  }

 private:
  /// By the move's place in a full line, and the mover's discs in it.
  static constexpr auto kInLine = [] {
    std::array<std::array<std::uint8_t, 256>, 8> counts{};
    for (int place = 0; place < 8; ++place) {
      for (unsigned discs = 0; discs < 256; ++discs) {
        const unsigned above = discs >> (place + 1);
        const unsigned below = discs & ((1U << place) - 1);
        counts[place][discs] = static_cast<std::uint8_t>((above != 0 ? std::countr_zero(above) : 0) +
                                                         (below != 0 ? place - std::bit_width(below) : 0));
      }
    }
    return counts;
  }();

  static constexpr auto kDiagonals = [] {
    std::array<std::array<Word, 2>, 64> masks{};
    for (int a = 0; a < 64; ++a) {
      for (int b = 0; b < 64; ++b) {
        if (a % 8 - a / 8 == b % 8 - b / 8) masks[a][0] |= Word{1} << b;
        if (a % 8 + a / 8 == b % 8 + b / 8) masks[a][1] |= Word{1} << b;
      }
    }
    return masks;
  }();
};

/// Solves the last few squares, where a table and sorting cost more than they save. Like the solver, it says on which
/// side of an even `alpha` the margin lies, in discs, and fails soft.
template <typename G>
class LastSquares {
  using Bits = typename G::Bits;
  using R = Regions<G>;

 public:
  static constexpr int kMostEmpties = 6;

  /// `moves` are the board's legal moves.
  int solve(const Board<G>& board, const Bits& moves, int empties, int alpha) {
    const Bits odd = R::oddQuadrants(board.empties());
    switch (empties) {
      case 6: return several<6>(board, moves, odd, alpha);
      case 5: return several<5>(board, moves, odd, alpha);
      case 4: return few(board, oddFirst<4>(board, odd), alpha);
      case 3: return few(board, oddFirst<3>(board, odd), alpha);
      case 2: return few(board, oddFirst<2>(board, odd), alpha);
      case 1: return last(board, oddFirst<1>(board, odd)[0], alpha);
      default: return board.margin();
    }
  }

  /// The nodes visited since the last call.
  int takeNodes() { return std::exchange(nodes_, 0); }

 private:
  template <std::size_t Count>
  using Cells = std::array<int, Count>;

  static constexpr int kNoMove = -G::kSquares - 2;
  static constexpr int kPerDiscAhead = G::kRules.fewerDiscsWin() ? -1 : 1;

  static constexpr auto kNeighbours = [] {
    std::array<Bits, G::kCells> around{};
    for (const Square square : SquareSet::board(G::kSize)) {
      for (int y = std::max(square.row() - 1, 0); y <= std::min(square.row() + 1, G::kSize - 1); ++y) {
        for (int x = std::max(square.column() - 1, 0); x <= std::min(square.column() + 1, G::kSize - 1); ++x) {
          around[G::cellOf(square)] |= G::bit(G::cellOf({x, y}));
        }
      }
    }
    return around;
  }();

  static constexpr auto kQuadrantOf = [] {
    std::array<std::uint8_t, G::kCells> quadrants{};
    for (int cell = 0; cell < G::kCells; ++cell) quadrants[cell] = static_cast<std::uint8_t>(R::quadrantOf(cell));
    return quadrants;
  }();

  template <std::size_t Count>
  [[gnu::always_inline]] static Cells<Count> oddFirst(const Board<G>& board, const Bits& odd) {
    Bits rest = board.empties();
    Cells<Count> cells;
#pragma GCC unroll 4
    for (int& cell : cells) {
      Bits choice = any(rest & odd) ? rest & odd : rest;
      cell = popLowest(choice);
      rest ^= G::bit(cell);
    }
    return cells;
  }

  template <std::size_t Count>
  [[gnu::always_inline]] static Cells<Count - 1> without(const Cells<Count>& cells, std::size_t index) {
    Cells<Count - 1> rest;
#pragma GCC unroll 4
    for (std::size_t i = 0; i + 1 < Count; ++i) rest[i] = cells[i < index ? i : i + 1];
    if constexpr (Count == 4) {
      // Of three squares, one that is alone in its quadrant goes first.
      const auto [a, b, c] = rest;
      if (kQuadrantOf[a] == kQuadrantOf[b]) return {c, a, b};
      if (kQuadrantOf[a] == kQuadrantOf[c]) return {b, a, c};
    }
    return rest;
  }

  [[gnu::always_inline]] static int countLastFlips(const Board<G>& board, int cell) {
    if constexpr (G::kOneWord) {
      return LastFlips::count(board.mover, cell);
    } else {
      return popCount(board.flips(cell));
    }
  }

  [[gnu::always_inline]] int last(const Board<G>& board, int cell, int alpha) {
    ++nodes_;
    const int ifTaken = 2 * popCount(board.mover) + 2 - G::kSquares;
    if (const int flips = countLastFlips(board, cell)) return kPerDiscAhead * (ifTaken + 2 * flips);
    const int ifLeft = ifTaken > 0 ? ifTaken : ifTaken - 2;
    // The opponent's move could only take discs away.
    if (kPerDiscAhead > 0 && ifLeft <= alpha) return ifLeft;
    const int flips = countLastFlips(board.afterPass(), cell);
    return kPerDiscAhead * (flips != 0 ? ifTaken - 2 - 2 * flips : ifLeft);
  }

  template <std::size_t Count>
  [[gnu::always_inline]] int bestOfFew(const Board<G>& board, const Cells<Count>& cells, int alpha) {
    ++nodes_;
    int best = kNoMove;
    const auto cutsOff = [&](std::size_t i) __attribute__((always_inline)) {
      if (!any(kNeighbours[cells[i]] & board.opponent)) return false;
      const Bits flipped = board.flips(cells[i]);
      if (!any(flipped)) return false;
      const Board<G> next = board.after(cells[i], flipped);
      if constexpr (Count == 2) {
        best = std::max(best, -last(next, cells[1 - i], -alpha - 2));
      } else {
        best = std::max(best, -few(next, without(cells, i), -alpha - 2));
      }
      return best > alpha;
    };
    if constexpr (G::kOneWord) {
      [&]<std::size_t... I>(std::index_sequence<I...>)
          __attribute__((always_inline)) { (cutsOff(I) || ...); }(std::make_index_sequence<Count>());
    } else {
      for (std::size_t i = 0; i < Count && !cutsOff(i);) ++i;
    }
    return best;
  }

  template <std::size_t Count>
  int few(const Board<G> board, const Cells<Count> cells, int alpha) {
    const int best = bestOfFew(board, cells, alpha);
    if (best != kNoMove) return best;
    const int reply = bestOfFew(board.afterPass(), cells, -alpha - 2);
    return reply != kNoMove ? -reply : board.margin();
  }

  template <int Empties>
  int several(const Board<G> board, const Bits moves, const Bits odd, int alpha) {
    ++nodes_;
    if (!any(moves)) {
      const Bits replies = board.afterPass().moves();
      return any(replies) ? -several<Empties>(board.afterPass(), replies, odd, -alpha - 2) : board.margin();
    }
    int best = kNoMove;
    for (Bits rest = moves; any(rest);) {
      Bits choice = any(rest & odd) ? rest & odd : rest;
      const Bits wanted = choice & (G::kRules.fewerDiscsWin() ? ~R::kCorners : R::kCorners);
      choice = any(wanted) ? wanted : choice;
      const int cell = popLowest(choice);
      rest ^= G::bit(cell);
      const Board<G> next = board.after(cell);
      const Bits nextOdd = odd ^ R::kQuadrants[kQuadrantOf[cell]];
      if constexpr (Empties == 5) {
        best = std::max(best, -few(next, oddFirst<4>(next, nextOdd), -alpha - 2));
      } else {
        best = std::max(best, -several<Empties - 1>(next, next.moves(), nextOdd, -alpha - 2));
      }
      if (best > alpha) break;
    }
    return best;
  }

  int nodes_ = 0;
};

}  // namespace reversi
