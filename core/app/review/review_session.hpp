#pragma once

#include <memory>
#include <optional>

#include "app/games/library.hpp"
#include "app/play/play_controller.hpp"
#include "app/review/live_analysis.hpp"
#include "app/review/position_editor.hpp"
#include "app/review/retry.hpp"
#include "app/review/reviewer.hpp"
#include "app/train/train_controller.hpp"

namespace reversi {

/// One game in the Review tab. Its public methods are the player's commands; one that does not apply does nothing.
class ReviewSession : public std::enable_shared_from_this<ReviewSession> {
 public:
  ReviewSession(Context& context, Library& library, PlayController& play, TrainController& trainer, KeptGame game);

  ReviewView view() const;
  const StudiedGame& game() const { return game_; }
  const Reviewer& reviewer() const { return reviewer_; }

  /// Plays, answers or edits, as the moment calls for.
  void place(Square square);
  void step(int moves);
  void jumpTo(NodeId node);
  /// Shows the game's own position after this many moves.
  void jumpToMove(int moves) { jumpTo(game_.nodeAt(moves)); }
  /// Goes round to the first after the last.
  void nextError();
  void showTurningPoint();
  void toggleBestLine() { showsBest_ = !showsBest_; }

  void leaveVariation();
  void promoteVariation();
  void deleteVariation();
  /// Takes the position on the board to the Play tab.
  void playOn(Color side, Level opponent);

  void startReview();
  void stopReview();
  void deepenReview();

  void startRetry(Color side);
  /// Null unless the player is trying errors again.
  Retry* retry() { return retry_ ? &*retry_ : nullptr; }
  void nextRetry();
  void startEditing();
  PositionEditor* editor() { return editor_ ? &*editor_ : nullptr; }
  /// Leaves "Try again" or the editor.
  void backToGame();

  /// Stores nothing until the library's copy has been taken in, which it would otherwise overwrite.
  void awaitStoredCopy() { awaitsStoredCopy_ = true; }
  void takeStoredCopy(const std::optional<KeptGame>& stored);
  /// Searches run only while the tab is on show.
  void followTab();

  BoardOptions options;

 private:
  /// Every move of the cursor ends here.
  void cursorMoved();
  void treeChanged(NodeId formerEnd);
  void reviewChanged();
  /// Gives the library any variations and results that it lacks.
  void store();
  void updateLiveAnalysis();
  void refuse(Illegal reason, Square square);

  Context& context_;
  Library& library_;
  PlayController& play_;
  TrainController& trainer_;
  StudiedGame game_;
  Reviewer reviewer_;
  LiveAnalysis live_;
  std::optional<Retry> retry_;
  std::optional<PositionEditor> editor_;
  /// The sides whose errors become personal puzzles.
  ByColor<bool> learners_;
  std::optional<Message> refusal_;
  bool showsBest_ = false;
  bool awaitsStoredCopy_ = false;
  bool unsaved_ = false;
};

}  // namespace reversi
