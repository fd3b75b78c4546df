#pragma once

#include <optional>
#include <vector>

#include "coach/training/problem.hpp"
#include "rules/game_tree.hpp"

namespace reversi::coach {

/// How the player came by the move of one turn.
enum class Found { AtOnce, AfterSlip, WithHint };

/// What the player has been told of the turn that is being asked.
enum class Help {
  None,
  /// The idea, or where to look.
  Clue,
  Answer,
};

/// One go at a problem. It has no clock and no engine: its state says what it is waiting for.
class ProblemRun {
 public:
  enum class State {
    Asking,
    /// It `needsSearch()` to judge the last move.
    Checking,
    /// The last move is wrong. `refutation()` says why, once that is known.
    Refuted,
    /// The last move leaves the best line, but is about as good. It is taken back at no cost.
    Sidetracked,
    /// `advance()` makes the next move for the player to watch.
    Showing,
    Solved,
  };

  explicit ProblemRun(Problem problem);

  const Problem& problem() const { return problem_; }
  State state() const { return state_; }
  bool isSolved() const { return state_ == State::Solved; }
  Color player() const { return problem_.position.toMove(); }
  /// Holds every move that has been tried. `node()` is the last.
  const GameTree& game() const { return game_; }
  NodeId node() const { return node_; }
  /// The position at the player's latest turn, and the best move there.
  const Position& question() const { return game_[asked_].position; }
  Square answer() const { return answer_; }
  /// Whether `play` may be called. A better move may be tried straight after a wrong one, with no taking back.
  bool awaitsMove() const;
  /// Both lines begin at `question()`. A move that `check()` refutes has none until a search agrees.
  const std::optional<Analysis>& refutation() const { return refutation_; }
  /// What has been shown of the answer to `question()`, or null.
  const Check* check() const;

  /// One for each turn so far, the one being asked included.
  const std::vector<Found>& turns() const { return turns_; }
  bool isFlawless() const;
  bool usedHint() const;
  Help help() const { return help_; }
  /// A first try is over at its first slip or hint, or when it is solved. It succeeded if it `isFlawless()`.
  bool isFirstTryOver() const { return isSolved() || !isFlawless(); }
  bool hasTriedFirst(Square move) const;

  /// The move must be legal in `question()`.
  void play(Square move);
  /// These three offer `question()` again. A turn's first hint is a clue, and its second the answer.
  void takeBack();
  void takeHint();
  void revealAnswer();
  /// Then send `request()` to the engine, and its final reply to `accept()`.
  bool needsSearch() const { return state_ == State::Checking || (state_ == State::Refuted && seeksRefutation_); }
  /// A move is judged as that pass of a review would, with a second look before an estimate refuses it. A win is
  /// always proved.
  Request request(int pass = kDefaultPasses - 1) const;
  /// False, with nothing changed, when the reply is of no use.
  bool accept(const Reply& reply);
  void advance();

 private:
  const Position& position() const { return game_[node_].position; }
  void ask(Square answer);
  void show(Square move);
  void goOnAlongLine();
  void checkWin();
  bool acceptProof(const Reply& reply);
  void refuteWin(Line rest);
  void leaveLine(Square move);
  void judge(Analysis analysis);
  void refute(std::optional<Analysis> analysis);

  Problem problem_;
  GameTree game_;
  NodeId node_ = GameTree::kRoot;
  NodeId asked_ = GameTree::kRoot;
  State state_ = State::Asking;
  Square answer_;
  Square moveToShow_;
  /// Of a move that is waiting for its second.
  std::optional<Analysis> firstLook_;
  std::optional<Analysis> refutation_;
  bool seeksRefutation_ = false;
  std::vector<Found> turns_;
  Help help_ = Help::None;
};

}  // namespace reversi::coach
