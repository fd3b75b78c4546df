#pragma once

#include <expected>
#include <optional>

#include "rules/rules.hpp"

namespace reversi {

enum class SetupError { UnsupportedSize, DiscOffBoard, SquareHeldTwice };

enum class Illegal { OffBoard, GameOver, Occupied, FlipsNothing };

/// The discs and the side to move, under any rules. Always valid; the side to move may have to pass.
class Position {
 public:
  /// The official start on the default size.
  Position() : Position(start(kDefaultSize)) {}

  static Position start(Rules rules);
  static std::expected<Position, SetupError> fromSetup(Rules rules, const ByColor<SquareSet>& discs, Color toMove);

  Rules rules() const { return rules_; }
  int size() const { return rules_.size(); }
  bool isOfficialStart() const { return *this == start(rules_); }
  Color toMove() const { return toMove_; }
  const SquareSet& discs(Color color) const { return discs_[color]; }
  int count(Color color) const { return discs_[color].count(); }
  SquareSet empties() const { return rules_.squares() - (discs_.black | discs_.white); }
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
  /// The same discs and side to move in another game, if that has the same size and all their squares.
  std::optional<Position> under(Rules other) const;

  /// The side that would win if the game ended here, if any.
  std::optional<Color> leader() const;
  /// The discs as they would count then: empty squares go to the side with more, and are shared in a draw.
  ByColor<int> officialScore() const;
  /// The official score's difference, which is positive if `side` is the leader.
  int margin(Color side) const;

  bool operator==(const Position&) const = default;

 private:
  Position(Rules rules, const ByColor<SquareSet>& discs, Color toMove)
      : discs_(discs), rules_(rules), toMove_(toMove) {}

  ByColor<SquareSet> discs_;
  Rules rules_;
  Color toMove_;
};

}  // namespace reversi
