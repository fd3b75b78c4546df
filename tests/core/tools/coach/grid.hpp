#pragma once

#include <set>
#include <string>
#include <vector>

namespace audit {

/// Squares by name.
using Squares = std::set<std::string>;

/// A board as text, with slow and obvious rules. Sides are 'X' and 'O'.
class Grid {
 public:
  explicit Grid(const std::string& boardString);

  int size() const { return size_; }
  char turn() const { return turn_; }
  char at(const std::string& square) const;
  Squares all(char content) const;
  Squares around(const std::string& square) const;
  bool isCorner(const std::string& square) const { return around(square).size() == 3; }
  bool isRim(const std::string& square) const { return around(square).size() < 8; }

  /// The squares in line from one to the other, with both.
  std::vector<std::string> between(const std::string& from, const std::string& to) const;
  /// Each edge from each of its ends.
  std::vector<std::vector<std::string>> edges() const;
  std::vector<std::string> diagonalFrom(const std::string& corner) const;
  bool touchesEmptyCorner(const std::string& square) const;

  Squares flips(const std::string& square, char side) const;
  bool canPlay(const std::string& square, char side) const { return at(square) == '-' && !flips(square, side).empty(); }
  Squares moves(char side) const;
  Squares safeMoves(char side) const;
  Grid withTurn(char side) const;
  bool canMove(char side) const;
  bool isOver() const { return !canMove('X') && !canMove('O'); }
  /// Also makes a pass that follows.
  Grid after(const std::string& move) const;

  /// Those that touch an empty square.
  Squares outerDiscs(char side) const;
  Squares regionOf(const std::string& square) const;
  /// Starts from every disc, and strikes out each that might yet be trapped, until none is left to strike out.
  Squares unflippable() const;

 private:
  /// '#' beyond the rim.
  char cell(int x, int y) const;

  int size_ = 0;
  std::string cells_;
  char turn_;
};

constexpr char other(char side) { return side == 'X' ? 'O' : 'X'; }

}  // namespace audit
