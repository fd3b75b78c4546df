#pragma once

#include <algorithm>
#include <map>
#include <string_view>

#include "grid.hpp"

// What the audit's rules share.
namespace audit {

using Moves = std::vector<std::string>;

struct Played {
  Played(const Grid& start, Moves line) : moves(std::move(line)), grids{start} {
    for (const std::string& move : moves) grids.push_back(grids.back().after(move));
  }

  int length() const { return static_cast<int>(moves.size()); }
  /// When the side plays the square, or -1.
  int when(char side, const std::string& square) const {
    const auto index = static_cast<int>(std::ranges::find(moves, square) - moves.begin());
    return index < length() && grids[index].turn() == side ? index : -1;
  }

  /// The square that is filled last, or "" when the line leaves one empty.
  std::string lastOf(const Squares& squares) const {
    if (std::ranges::any_of(squares, [&](const auto& square) { return grids.back().at(square) == '-'; })) return "";
    return *std::find_if(moves.rbegin(), moves.rend(), [&](const auto& move) { return squares.contains(move); });
  }
  bool movesLast(char side, const Squares& squares) const { return when(side, lastOf(squares)) >= 0; }

  Moves moves;
  /// Before each move, and after the last.
  std::vector<Grid> grids;
};

/// What the placeholders of a pattern stand for: %s is the move that a sentence is about, %P its player and %O the
/// opponent; %m is the played move and %b the best; %c and %f are corners, %d a disc, %q and %r squares, and %n, %k,
/// %i and %j numbers; %L and %M are lines, and %S and %T lists of squares.
using Words = std::map<char, std::string>;

/// The squares in a line or a list.
Moves squaresIn(std::string_view text);

/// One move of a line, and the words of a sentence that is put to it.
struct Subject {
  const Played& line;
  int index;
  const Words& words;
  /// The line that it is compared with.
  const Played& rival;
  std::string move = line.moves[index];
  const Grid& before = line.grids[index];
  char me = before.turn();
  char foe = other(me);
  Grid after = line.grids[index + 1].withTurn(foe);

  const std::string& operator[](char letter) const { return words.at(letter); }
  int number(char letter) const { return words.contains(letter) ? std::stoi(words.at(letter)) : 1; }
  Squares flips() const { return before.flips(move, me); }
  /// The move so many on in the line, or "".
  std::string next(int ahead) const { return index + ahead < line.length() ? line.moves[index + ahead] : ""; }
  /// The index of the last move of the quoted line, as far as this line goes.
  int quoteEnd() const {
    return std::min(index + static_cast<int>(squaresIn(words.at('L')).size()), line.length()) - 1;
  }
  bool playsWithinQuote(char side, const std::string& square) const {
    return line.when(side, square) >= index && line.when(side, square) <= quoteEnd();
  }
  /// The opponent can play the square now, and could not before.
  bool opens(const std::string& square) const { return after.canPlay(square, foe) && !before.canPlay(square, foe); }
};

struct Rule {
  std::string_view pattern;
  bool (*holds)(const Subject&);
};

/// About one move, %s.
const std::vector<Rule>& rulesOfMoves();
/// About both lines. The subject is the best move.
const std::vector<Rule>& rulesOfComparisons();

}  // namespace audit
