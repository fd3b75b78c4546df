#pragma once

#include <expected>
#include <optional>

#include "rules/square_set.hpp"

namespace reversi {

enum class SetupError { UnsupportedSize, DiscOffBoard, SquareHeldTwice };

enum class Illegal { OffBoard, GameOver, Occupied, FlipsNothing };

/// The discs and the side to move, on any board size. Always valid; the side to move may have to pass.
class Position {
 public:
  /// The official start on the default size.
  Position() : Position(start(kDefaultSize)) {}

  static Position start(int size);
  static std::expected<Position, SetupError> fromSetup(int size, const ByColor<SquareSet>& discs, Color toMove);

  int size() const { return size_; }
  Color toMove() const { return toMove_; }
  const SquareSet& discs(Color color) const { return discs_[color]; }
  int count(Color color) const { return discs_[color].count(); }
  SquareSet empties() const { return SquareSet::board(size_) - (discs_.black | discs_.white); }
  std::optional<Color> at(Square square) const;

  SquareSet legalMoves() const;
  /// The discs that the side to move would flip; none when the move is illegal.
  SquareSet flips(Square square) const;
  std::optional<Illegal> whyIllegal(Square square) const;
  bool mustPass() const;
  bool isOver() const;

  /// The move must be legal.
  Position after(Square square) const;
  /// The move, and then the pass that it forces, if any. The side to move then has a move, or the game is over.
  Position afterTurn(Square square) const;
  /// The same discs with the other side to move. Only `mustPass()` says whether the rules allow that.
  Position afterPass() const;

  /// The side with more discs, if any.
  std::optional<Color> leader() const;
  /// The score if the game ended here: empty squares go to the winner, and are shared in a draw.
  ByColor<int> officialScore() const;
  /// The official score's difference, as `side` sees it.
  int margin(Color side) const;

  bool operator==(const Position&) const = default;

 private:
  Position(int size, const ByColor<SquareSet>& discs, Color toMove) : discs_(discs), size_(size), toMove_(toMove) {}

  ByColor<SquareSet> discs_;
  int size_;
  Color toMove_;
};

}  // namespace reversi
