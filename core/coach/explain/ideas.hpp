#pragma once

#include <optional>
#include <vector>

#include "coach/explain/lab.hpp"
#include "coach/explain/played_line.hpp"
#include "coach/explain/reasons.hpp"

// What a move does. A finder makes its claim whenever the words are true, so that it can be put to another move too;
// the weight says how much that matters.
namespace reversi::coach {

/// Claims are weighed on one scale, whose steps are chosen and not fitted.
inline constexpr double kSlight = 3;
/// Worth a sentence.
inline constexpr double kNotable = 5;
/// Decides a fight for moves.
inline constexpr double kStrong = 7.5;
/// Wins material that a player can point at.
inline constexpr double kTactical = 10;
inline constexpr double kDecisive = 13;
/// What a claim loses for each move that its point lies ahead.
inline constexpr double kWeightPerMove = 0.4;

/// With fewer empty squares, discs and last moves count, and no longer the number of moves.
inline constexpr int kLeastEmptiesForMobility = 13;

struct Claim {
  Theme theme;
  double weight = 0;
  /// The last names the idea. One before it may lead up to it.
  std::vector<Message> sentences;
  SquareSet marks;
  /// How many moves of the line it takes to see the point.
  int length = 1;
  /// The square that the idea is after. Two claims with the same words and target are one idea, whenever played.
  std::optional<Square> target;
  /// The later move of the line that carries out the idea, if it is not the first.
  std::optional<Square> hinge;
  /// The square that the idea's player must go on to get, or it has come to nothing.
  std::optional<Square> payoff;
  /// A second idea that this one uses.
  std::optional<Theme> means;
  /// The key of a lesser claim that this one takes in, and which is therefore no merit of a rival move.
  std::string_view includes;

  const std::string& key() const { return sentences.back().key; }
};

using Finding = std::optional<Claim>;

/// All that the move does by itself, the heaviest first.
std::vector<Claim> ideasOf(const Step& step, Lab& lab);
void sortByWeight(std::vector<Claim>& claims);
/// Whether the claim is of a manoeuvre that is worth preparing, or preventing.
bool isTactic(const Claim& claim);
/// The tactic that the move makes possible for its player's next turn.
Finding findPreparation(const Step& step, Lab& lab);

// Edges.
Finding findStonerTrap(const Step& step);
Finding findEdgeAttack(const Step& step);
Finding findCornerAttack(const Step& step);
Finding findWedge(const Step& step);
Finding findTempo(const Step& step);
/// The edge on which the move lands between two of the opponent's discs, if it does.
std::optional<Lane> wedgedEdge(const Step& step);
/// `side` holds the whole edge but for both corners and the square beside `edge.corner`.
bool isUnbalanced(const Position& position, const Lane& edge, Color side);
/// The index of the last move in the exchange along the edge that the move begins, which may be the move alone.
int endOfEdgeFight(const Step& step);

// Corners and diagonals.
Finding findCorner(const Step& step);
Finding findCornerThreat(const Step& step, Lab& lab);
Finding findSacrifice(const Step& step, Lab& lab);
/// What the player gets if the opponent takes this corner, which is open to it.
Finding findRepayment(const Step& step, Square corner, Lab& lab);
Finding findHold(const Step& step);
Finding findCut(const Step& step);
Finding findDiagonalGuard(const Step& step, Lab& lab);
int stableGain(const Position& before, const Position& after, Color side);

// Regions.
Finding findSwindle(const Step& step);
Finding findOddRegion(const Step& step);
Finding findReserve(const Step& step);
Finding findPass(const Step& step);
/// A larger region has not really formed yet.
inline constexpr int kLargestRegion = 7;
/// Earlier, who moves last in a region is a matter of tempo and not of parity.
inline bool isLateEnoughForParity(const Step& step) { return 2 * step.empties <= 5 * step.size; }

// The fight for moves. Those that take a square leave its weight to the caller's experiment.
Finding findQuietMove(const Step& step);
Finding findSqueeze(const Step& step);
Finding findDenial(const Step& step, Square square);
Finding findAccess(const Step& step, Square square);
/// The one flipped disc without which the opponent could not play the square, if there is one.
std::optional<Square> discThatOpens(const Step& step, Square square);
/// The flipped disc with which the opponent could still play the square, if there is one.
std::optional<Square> discThatCloses(const Step& step, Square square);

}  // namespace reversi::coach
