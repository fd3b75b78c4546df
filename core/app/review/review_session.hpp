#pragma once

#include <functional>
#include <optional>

#include "app/review/game_notes.hpp"
#include "app/review/live_analysis.hpp"
#include "app/review/position_editor.hpp"
#include "app/review/retry.hpp"
#include "app/review/reviewer.hpp"
#include "app/review/walkthrough.hpp"
#include "app/services/shown_game.hpp"

namespace reversi {

/// One game in the Review tab. Its public methods are the player's commands; one that does not apply does nothing.
class ReviewSession {
 public:
  /// Makes personal puzzles of one side's errors.
  using Learn = std::function<void(const coach::Review&, Color, bool ownSide)>;

  ReviewSession(Context& context, const ShownGame& shown, Learn learn);
  ReviewSession(const ReviewSession&) = delete;
  ReviewSession& operator=(const ReviewSession&) = delete;
  ~ReviewSession();

  ReviewView view() const;
  const OpenGame& open() const { return open_; }
  const Game& game() const { return open_.game(); }

  /// Plays, answers or edits, as the moment calls for.
  void place(Square square);
  void step(int moves);
  void jumpTo(NodeId node);
  /// Shows the game's own position after this many moves.
  void jumpToMove(int moves) { jumpTo(game().nodeAt(moves)); }
  /// Goes round to the first after the last.
  void nextError();
  void showTurningPoint();

  /// Plays out the line that shows why the move on the board is an error, or deserves praise.
  void showWhy();
  /// Has the reason for the game's move on the board found, whatever its grade. The card then tells it.
  void askWhy();
  /// Plays out the better move, or the played one, from its start.
  void showLine(bool better);
  void stepLine(int moves);
  /// Goes to the game's move of this number, and explains it.
  void showMoment(int number);
  /// To the next key moment, or with -1 to the previous. Beyond either end lies the start, with its overview.
  void stepMoment(int direction);

  void leaveVariation();
  /// The game must be editable.
  void promoteVariation();
  /// The innermost that the board is in.
  void deleteVariation();

  /// The first moves were not the players' choice, and are not graded.
  void markDealt(int moves);
  bool canMarkDealt() const { return game().end != GameTree::kRoot; }

  /// The comment goes to the move on the board.
  void saveNotes(const GameNotes& notes);
  /// The explorer wants every move valued, reviewed or not.
  void wantValues(bool wanted);
  std::vector<Line> values() const { return live_.values(); }

  void startReview();
  void stopReview();
  void deepenReview();

  void startRetry(Color side);
  void revealAnswer();
  void nextRetry();
  void startEditing();
  PositionEditor* editor() { return editor_ ? &*editor_ : nullptr; }
  /// Leaves a line that is being played out, a question, or the editor.
  void backToGame() { jumpTo(open_.cursor); }

  /// The game has changed elsewhere.
  void updateForGame();
  /// Searches run only while the tab is on show.
  void updateForTab();

  BoardOptions options;

 private:
  /// Plays the moves, of which the last is the player's choice.
  void play(NodeId from, const std::vector<Square>& moves);
  void change(const std::function<void(Game&)>& edit);
  /// Every move of the cursor ends here.
  void cursorMoved();
  void reviewChanged();
  void updateLiveAnalysis();
  /// The engine's word on a game in play is help.
  void noteHelp();
  void refuse(Message reason);

  Context& context_;
  const ShownGame& shown_;
  OpenGame& open_;
  Learn learn_;
  Reviewer reviewer_;
  LiveAnalysis live_;
  std::optional<Walkthrough> walkthrough_;
  std::optional<Retry> retry_;
  std::optional<PositionEditor> editor_;
  /// The sides whose errors become personal puzzles.
  ByColor<bool> learners_;
  /// Holds the variations that Undo would bring back.
  std::optional<GameTree> deleted_;
  std::optional<Message> refusal_;
  bool valuesWanted_ = false;
};

}  // namespace reversi
