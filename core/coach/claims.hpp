#pragma once

#include <optional>
#include <vector>

#include "coach/reasons.hpp"

// The workings of `reasonFor`: each family of claims looks at the two lines and offers what it finds true.
namespace reversi::coach {

/// A line, played out.
class PlayedLine {
 public:
  PlayedLine(const Position& position, const Line& line);

  int length() const { return static_cast<int>(moves_.size()); }
  Square move(int index) const { return moves_[index]; }
  Color mover(int index) const { return positions_[index].toMove(); }
  /// The position after so many moves, with any pass made.
  const Position& after(int moves) const { return positions_[moves]; }
  const Position& end() const { return positions_.back(); }
  std::vector<Square> first(int moves) const;
  /// The index of the move that fills the last of these squares, if the line fills them all.
  std::optional<int> fills(SquareSet squares) const;

 private:
  std::vector<Square> moves_;
  std::vector<Position> positions_;
};

struct Claim {
  /// Roughly how many discs of a loss it accounts for on 8x8.
  double weight;
  Theme theme;
  Message sentence;
  SquareSet marks;
  /// How many moves of each line to show.
  int playedMoves = 1;
  int betterMoves = 1;
};

class Comparison {
 public:
  Comparison(const Position& from, const Analysis& analysis);

  /// A sentence with {move}, {best}, {player} and {opponent} filled in.
  Message say(const char* key) const;
  /// Keeps the claim if it is the weightiest so far.
  void offer(Claim claim);
  const std::optional<Claim>& weightiest() const { return weightiest_; }

  Position position;
  Color player;
  Color opponent;
  PlayedLine played;
  PlayedLine better;

 private:
  std::optional<Claim> weightiest_;
};

void offerCornerClaims(Comparison& lines);
void offerMobilityClaims(Comparison& lines);
void offerStabilityClaims(Comparison& lines);
void offerParityClaims(Comparison& lines);

}  // namespace reversi::coach
