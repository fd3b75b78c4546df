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
  /// Both lines are perfect play to the end of the game.
  bool isCountable() const { return exact && playedLine.end().isOver() && betterLine.end().isOver(); }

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

/// The ideas of the step that its player does not have in the other line too, or has only later.
std::vector<Claim> ideasOnlyOf(const Step& step, const PlayedLine& other, Lab& lab);
/// The index at which the step's player has the same idea in the other line. Where only its result is the same, that
/// is the step's own index.
std::optional<int> sameIdeaIn(const PlayedLine& other, const Step& step, const Claim& claim, Lab& lab);

/// What the played move allows, and what the better one does. Each comes heaviest first.
std::vector<Claim> faultsOf(const Comparison& lines);
std::vector<Claim> meritsOf(const Comparison& lines);
/// What visibly differs where the two lines lead, the heaviest first. There is always something to say.
std::vector<Claim> outcomesOf(const Comparison& lines);

/// Both lines counted to the end, where they are short enough to follow.
std::optional<Message> countOf(const Comparison& lines);
/// Why the better move may leave this corner to the opponent.
Message excuseFor(const Comparison& lines, Square corner);

}  // namespace reversi::coach
