#pragma once

#include <functional>
#include <optional>

#include "app/context.hpp"
#include "app/play/clocks.hpp"
#include "app/play/computer.hpp"
#include "app/play/live_play.hpp"
#include "app/play/play_view.hpp"
#include "app/services/analysis.hpp"
#include "app/services/shown_game.hpp"

namespace reversi {

/// Runs the game in play. Its public methods are the player's commands; one that does not apply does nothing.
class PlayController {
 public:
  /// `onReview` reviews the game on the board.
  PlayController(Context& context, LiveRooms& rooms, std::function<void()> onReview);

  const OpenGame& open() const { return *shown_; }
  const Game& game() const { return shown_->game(); }
  PlayView view() const;
  Ladder& ladder() { return ladder_; }
  LivePlay& live() { return live_; }
  std::optional<std::string> address() const;
  void goTo(const std::string& address);

  /// At an earlier move it takes the later ones back, or in a finished game starts a new game from there.
  void place(Square square);
  void undo();
  void redo();
  /// Shows an earlier or later move. The computer waits until the latest is shown again.
  void jumpTo(NodeId node);
  /// Has the computer play on from the move that is shown.
  void playFromHere();
  void resign(Color side);
  void hint();
  void moveNow();
  /// Stops or resumes a game between two computers, or one with a clock.
  void togglePause();
  void setLevel(Color side, Level level);
  /// Gives every computer side to Random, which needs no engine.
  void fallBackToRandom();
  void share();
  void review() { onReview_(); }

  void newGame(const Setup& setup);
  void rematch();
  void rematchAtSuggestedLevel();
  /// These three show the Play tab. The game that was on the board stays in Games.
  void takeUp(Game game);
  void show(const StoredGame& stored, const Fact& head);
  void openLink(std::string_view fragment);

 private:
  void start(Game game, bool awaitsOpening);
  void hear(ShownGame::Event event);
  /// Makes the shown move the latest, with `move` after it if there is one.
  void playOn(std::optional<Square> move);
  void requestOpening();
  /// Every change that the player or the computer makes here goes through this.
  void change(const std::function<void(Game&)>& edit);
  void finish();
  void loseOnTime();
  void soundMove();
  /// Starts and stops the searches and timers that the game now calls for.
  void restartTurn();
  void updateAdvice();
  void thinkAhead();
  void showBanner(Message banner);

  bool isHumanTurn() const;
  bool isPaused() const { return paused_ || timer_.isPaused(); }
  /// The other side is a person elsewhere, who must agree to any change, and against whom the engine gives no help.
  bool isLiveInPlay() const { return game().isLive() && game().isInPlay(); }
  /// What the turn has cost the side to move so far.
  Milliseconds spent() const { return computer_ ? computer_->spent() : timer_.spent(); }
  std::optional<ClockReading> readClocks() const;
  std::optional<NodeId> undoTarget() const;

  Context& context_;
  std::function<void()> onReview_;
  Ladder ladder_;
  ShownGame shown_;
  LivePlay live_;
  TurnTimer timer_;
  ClockFaces faces_;
  std::optional<ComputerTurn> computer_;
  Ticket opening_;
  Ticket thinkingAhead_;
  Analysis advice_;
  bool awaitsOpening_ = false;
  bool hinting_ = false;
  /// The help has been noted for this turn.
  bool advised_ = false;
  bool paused_ = false;
  /// Another tab is moving in this game, so the computer here waits to be asked.
  bool movedElsewhere_ = false;
  /// Why the last square was refused.
  std::optional<Message> refusal_;
  std::optional<Message> banner_;
  Ticket bannerExpiry_;
};

}  // namespace reversi
