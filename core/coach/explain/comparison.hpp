#pragma once

#include <vector>

#include "coach/explain/ideas.hpp"

// Why one move is worse than another. Each claim is put to both moves, and is dropped if it holds of both.
namespace reversi::coach {

struct Comparison {
  Comparison(const Position& position, const Analysis& analysis, Lab& experiments);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  /// A sentence with {move}, {best}, {player} and {opponent} filled in.
  Message say(const char* key) const;
  /// How much of the loss, from 0 to 1, hangs on the side to move having these moves.
  double shareOf(const Position& position, const SquareSet& moves) const;
  /// What a claim about the opponent's square loses in weight, if the better line soon gives it that square too.
  double doubtAbout(Square square) const;
  /// The better line has the played move too, only later, and this is the answer to it.
  bool isAnswerAnyway(Square square) const;
  /// Both lines are perfect play to the end of the game.
  bool isCountable() const { return exact && playedLine.end().isOver() && betterLine.end().isOver(); }
  /// How many more of these squares the player has at the end of the better line than of the played one.
  int gainOn(const SquareSet& squares) const;

  Lab& lab;
  PlayedLine playedLine;
  PlayedLine betterLine;
  Step played;
  Step better;
  /// In discs.
  double loss;
  bool exact;
};

/// What a claim gains in weight when an experiment shows that the whole loss hangs on it.
inline constexpr double kWeightOfProof = 5;

/// More squares than this add nothing to a claim's weight.
inline constexpr int kMostSquaresWeighed = 4;

/// The side's corners less the other's.
int cornerLead(const Position& position, Color side);

/// The ideas of the step that its player does not have in the other line too, or has only later.
std::vector<Claim> ideasOnlyOf(const Step& step, const Comparison& lines);
/// The index at which the step's player has the same idea in the other line. Where only its result is the same, that
/// is the step's own index.
std::optional<int> sameIdeaIn(const PlayedLine& other, const Step& step, const Claim& claim, Lab& lab);

/// What these finders find, the heaviest first.
std::vector<Claim> claimsOf(const Comparison& lines, std::initializer_list<Finding (*)(const Comparison&)> finders);

// The opponent's answers.
Finding findSharedSquare(const Comparison& lines);
Finding findOpenedMoves(const Comparison& lines);
Finding findLeftReply(const Comparison& lines);
Finding findQuietReply(const Comparison& lines);
Finding findSweepingReply(const Comparison& lines);
Finding findDeniedMoves(const Comparison& lines);
Finding findLoudReply(const Comparison& lines);
Finding findPoisonedReply(const Comparison& lines);

// How the game ends.
Finding findLastMove(const Comparison& lines);
Finding findLastMoveOfGame(const Comparison& lines);
Finding findKeptDiscs(const Comparison& lines);

/// What the played move allows, and what the better one does. Each comes heaviest first.
std::vector<Claim> faultsOf(const Comparison& lines);
std::vector<Claim> meritsOf(const Comparison& lines);
/// What visibly differs where the two lines lead, the heaviest first. There is always something to say.
std::vector<Claim> outcomesOf(const Comparison& lines);

/// Both lines counted to the end, where they are short enough to follow.
std::optional<Message> countOf(const Comparison& lines);
/// Why the better move may leave this corner to the opponent.
Message excuseFor(const Comparison& lines, Square corner);

/// The main cause, the other move's side of it, and where that shows. If a cause of the `lead` theme holds, it is main.
Reason reasonFrom(const Comparison& lines, std::optional<Theme> lead = {});

}  // namespace reversi::coach
