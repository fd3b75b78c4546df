#pragma once

#include <optional>
#include <vector>

#include "coach/explain/features.hpp"
#include "coach/explain/reasons.hpp"

// The workings of `reasonsFor`: each family of claims looks at the two lines and offers what it finds true.
namespace reversi::coach {

/// A line, played out.
class PlayedLine {
 public:
  PlayedLine(const Position& position, const Line& line);

  int length() const { return static_cast<int>(moves_.size()); }
  int size() const { return end().size(); }
  Square move(int index) const { return moves_[index]; }
  Color mover(int index) const { return positions_[index].toMove(); }
  SquareSet flips(int index) const { return positions_[index].flips(moves_[index]); }
  /// The position after so many moves, with any pass made.
  const Position& after(int moves) const { return positions_[moves]; }
  const Position& end() const { return positions_.back(); }
  std::vector<Square> first(int moves) const;
  /// The index of the move that fills the last of these squares, if the line fills them all.
  std::optional<int> fills(SquareSet squares) const;
  /// The index at which `side` plays the square, if it does.
  std::optional<int> plays(Color side, Square square) const;
  /// The opponent's answer to the first move, unless it must pass or the line stops.
  std::optional<Square> reply() const;

 private:
  std::vector<Square> moves_;
  std::vector<Position> positions_;
};

struct Claim {
  /// The heaviest is shown. Near and concrete causes weigh most.
  double weight = 0;
  Theme theme;
  Message sentence;
  SquareSet marks;
  /// How many moves it takes to see the point, in the line that holds it and in the other.
  int moves = 1;
  int otherMoves = 1;
};

/// Whether the move at `index` is some idea, such as a wedge. The claim's sentence is a phrase that describes the move.
using IdeaFinder = std::optional<Claim> (*)(const PlayedLine& line, int index);

class Comparison {
 public:
  Comparison(const Position& from, const Analysis& analysis);

  /// A sentence with {move}, {best}, {player}, {players} and {opponent} filled in. So that {player} can become "you",
  /// no sentence starts with it or has a verb that agrees with it.
  Message say(const char* key) const;
  /// Adds to a sentence about the played move how the better one differs, given the move that punishes the error.
  Message withRemedy(Message fault, std::optional<Square> punishment) const;
  /// Adds to a sentence about the better move that the played one misses it.
  Message withLapse(Message chance) const;

  /// With only a few empty squares left, the number of moves says little.
  bool isFightForMoves() const { return position.empties().count() >= 8; }

  void offerAllowed(Claim claim) { offer(std::move(claim), false); }
  void offerMissed(Claim claim) { offer(std::move(claim), true); }
  /// Offers the idea where, within `horizon` moves, only the played line lets the opponent have it, or only the better
  /// line lets the player.
  void offerIdea(IdeaFinder find, int horizon);
  /// The heaviest first.
  std::vector<Reason> reasons() && { return std::move(reasons_); }

  Position position;
  Color player;
  Color opponent;
  PlayedLine played;
  PlayedLine better;
  /// How much the better line visibly gains. A true claim is a coincidence, and is dropped, unless this bears it out.
  double payoff;

 private:
  void offer(Claim claim, bool missed);

  std::vector<Reason> reasons_;
  std::vector<double> weights_;
};

Message nameOf(Color side);
Message possessiveOf(Color side);
/// A phrase about a move by `side`, with {side}, {victim} and {victims} filled in.
Message phrase(const char* key, Color side);
/// "c2", "c2 and d2", or "c2, d2 and e2". There must be a square.
Message listOf(SquareSet squares);

/// The edge on which the move at `index` lands between two of the other side's discs, if it does.
std::optional<Lane> wedgedEdge(const PlayedLine& line, int index);

std::optional<Claim> findStonerTrap(const PlayedLine& line, int index);
std::optional<Claim> findEdgeAttack(const PlayedLine& line, int index);
std::optional<Claim> findSacrifice(const PlayedLine& line, int index);
std::optional<Claim> findSwindle(const PlayedLine& line, int index);
std::optional<Claim> findHold(const PlayedLine& line, int index);

void offerEdgeClaims(Comparison& lines);
void offerCornerClaims(Comparison& lines);
void offerDiagonalClaims(Comparison& lines);
void offerAccessClaims(Comparison& lines);
void offerMobilityClaims(Comparison& lines);
void offerStabilityClaims(Comparison& lines);
void offerParityClaims(Comparison& lines);

}  // namespace reversi::coach
