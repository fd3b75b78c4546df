#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "audit.hpp"
#include "grid.hpp"

// What the audit's rules share.
namespace audit {

/// What "soon" and "prepares" may mean at most.
constexpr int kSoon = 6;

struct Played {
  std::vector<std::string> moves;
  /// Before each move, and after the last.
  std::vector<Grid> grids;

  Played(const Grid& start, const Line& line) : moves(line.moves), grids{start} {
    for (const std::string& move : moves) grids.push_back(grids.back().after(move));
  }

  int length() const { return static_cast<int>(moves.size()); }
  /// When the side plays the square, or -1.
  int when(char side, const std::string& square) const {
    const auto index = static_cast<int>(std::ranges::find(moves, square) - moves.begin());
    return index < length() && grids[index].turn() == side ? index : -1;
  }

  /// Who plays last in the squares, or '-' when the line leaves one empty.
  char lastIn(const Squares& squares) const {
    if (std::ranges::any_of(squares, [&](const auto& square) { return grids.back().at(square) == '-'; })) return '-';
    int index = length() - 1;
    while (!squares.contains(moves[index])) --index;
    return grids[index].turn();
  }

  /// The discs that a move flips and leaves beside an empty square.
  Squares outerFlips(int index) const {
    Squares outer = grids[index].flips(moves[index], grids[index].turn());
    const Squares outside = grids[index + 1].outerDiscs(grids[index].turn());
    std::erase_if(outer, [&](const auto& disc) { return !outside.contains(disc); });
    return outer;
  }

  bool opensNoSafeMove(int index) const {
    const char foe = other(grids[index].turn());
    return std::ranges::includes(grids[index].moves(foe), grids[index + 1].safeMoves(foe));
  }
};

using Words = std::map<char, std::string>;

/// In a pattern, % and a letter stand for a word, %L for a list of squares, and %* for the rest of the sentence. A
/// letter that has a word already must match it again.
std::optional<Words> match(std::string_view pattern, std::string_view text, Words words);

/// Whether a phrase such as "a wedge between White's discs…" is true of the move at `index`.
bool isIdea(std::string_view phrase, const Played& line, int index);

/// Whether the other side gets what the phrase says for the corner that is taken at `index`.
bool isRepaid(std::string_view phrase, const Played& line, int index);

inline std::string sideName(char side) { return side == 'X' ? "Black" : "White"; }

}  // namespace audit
