#pragma once

#include <functional>
#include <optional>

#include "app/context.hpp"
#include "app/play/computer.hpp"
#include "app/play/game.hpp"
#include "app/play/game_store.hpp"
#include "app/play/play_view.hpp"
#include "app/services/analysis.hpp"
#include "notation/link.hpp"

namespace reversi {

/// Runs the game in play. Its public methods are the player's commands; one that does not apply does nothing.
class PlayController {
 public:
  explicit PlayController(Context& context);

  const Game& game() const { return game_; }
  PlayView view() const;
  /// Calls `listener` each time the game has changed and been saved.
  void onSave(std::function<void(const Game&)> listener) { onSave_ = std::move(listener); }

  void place(Square square);
  void undo();
  void redo();
  /// Shows an earlier or later move. The computer waits until the latest is shown again.
  void jumpTo(NodeId node);
  /// Drops the moves after the one shown, and plays on.
  void playFromHere();
  void resign();
  void hint();
  void moveNow();
  /// Stops or resumes a game between two computers.
  void togglePause();
  void setLevel(Color side, Level level);
  /// Gives every computer side to Random, which needs no engine.
  void fallBackToRandom();
  void share();

  void newGame(const Setup& setup);
  void rematch();
  void rematchAtSuggestedLevel();
  /// Puts a game on the board and shows it, after asking if that would replace an unfinished one. A game without
  /// an id gets one.
  void offer(Game game);
  void answerOffer(bool replace);
  void openLink(std::string_view fragment);

 private:
  void start(Game game);
  void continueFrom(const Link& link);
  void playMove(Square square);
  void requestOpening();
  /// Every change to the game ends here.
  void commit();
  /// Starts and stops the searches and timers that the game now calls for.
  void restartTurn();
  void updateAdvice();
  void showBanner(Message banner);

  bool isHumanTurn() const;
  std::optional<NodeId> undoTarget() const;

  Context& context_;
  GameStore store_;
  Game game_;
  std::function<void(const Game&)> onSave_;
  std::optional<Game> offered_;
  std::optional<ComputerTurn> computer_;
  Ticket opening_;
  Analysis advice_;
  bool hinting_ = false;
  bool paused_ = false;
  /// Why the last square was refused.
  std::optional<Message> refusal_;
  std::optional<Message> banner_;
  Ticket bannerExpiry_;
};

}  // namespace reversi
