#pragma once

#include <functional>
#include <optional>

#include "app/play/computer.hpp"
#include "app/play/stopwatch.hpp"
#include "app/play/table.hpp"

namespace reversi {

/// A table whose seats are people at this device, or the computer. Of several tabs that show the game, the one in which
/// the player last acted runs it: only there does the computer move, or a clock end the game.
class LocalTable : public Table {
 public:
  /// How the table stood when a page last had it. The default is for a game that comes from elsewhere.
  struct Sitting {
    bool awaitsOpening = false;
    bool paused = false;
    bool looksBack = false;
    /// On the turn that was shown.
    int spent = 0;
    /// When that was.
    std::optional<Milliseconds> date;

    static Sitting fromJson(const Json& json);
    Json toJson() const;
  };
  struct Listener {
    /// Another position is shown, or the game has stopped or gone on.
    std::function<void()> boardChanged;
    /// There is more to keep in the bookmark.
    std::function<void()> timePassed;
    /// The game has ended at this table.
    std::function<void()> finished;
  };

  LocalTable(Context& context, OpenGame& open, Listener listener, const Sitting& sitting);

  std::optional<Message> whyNoMove() const override;
  bool allowsAdvice() const override { return true; }
  std::optional<ClockReading> readClocks() const override;
  void show(PlayView& view) const override;

  /// At an earlier move it takes the later ones back.
  void play(Square move) override;
  void resign(Color side) override;
  void lookAt(NodeId node) override { goTo(node, State::LookingBack); }
  void perform(PlayAction action) override;
  void changeAlone(const std::function<void(Game&)>& edit) override;

  void takeInChange(ShownGame::Event event) override;
  void putAway() override;
  Json bookmarkState() const override;

 private:
  enum class State {
    /// The engine is choosing an opening.
    Dealing,
    /// The turn on the board is under way: the latest, or one that Undo has gone back to.
    Playing,
    /// An earlier move is only being looked at, and its clocks stand still.
    LookingBack,
    Paused,
    /// Another tab runs the game.
    Following,
  };

  const Game& game() const { return open_.game(); }
  Color mover() const { return open_.shown().position.toMove(); }
  bool runsGame() const { return state_ == State::Playing || state_ == State::LookingBack; }
  /// The clocks start with the first move that was chosen.
  bool isTimedAt(NodeId node) const;
  bool canPause() const;
  /// As the turn on the board began.
  GameClock clockAtTurn() const { return GameClock::after(game(), open_.shown().number); }
  /// What the turn on the board has cost the side to move so far.
  Milliseconds spent() const;
  Milliseconds spentOnLatest() const { return open_.showsEnd() ? spent() : game().turn.spent; }

  /// `earlier` is the state for a node other than the latest.
  void goTo(NodeId node, State earlier);
  void pause();
  void resume();
  /// Pauses here at once, and in the stored game as soon as it is known what other tabs have done to that.
  void pauseAfterAbsence();
  void playFromHere();
  void loseOnTime();
  /// Makes the move on the board the latest, and then edits the game.
  void playOn(const std::function<void(Game&)>& edit);
  /// Puts the latest turn's time into the game, and whether its clock stands still.
  void storeTurn(Milliseconds latestSpent);
  void takeTurnFromGame();

  /// Asks the seat whose turn it is for its move, and starts or stops the clock.
  void runTurn();
  void runTurnAndTell();
  void dealOpening();
  void awaitPerson();
  void askComputer(Level level);
  void onStopwatch(Stopwatch::Event event);
  void afterCatchingUp(std::function<void()> then);

  Context& context_;
  OpenGame& open_;
  Listener listener_;
  State state_ = State::Playing;
  /// The game's turn as this table last stored or took it.
  Turn knownTurn_;
  Stopwatch stopwatch_;
  std::optional<ComputerTurn> computer_;
  /// An opening, a move or a loss on time that is on its way.
  Ticket pendingChange_;
  Ticket pendingPause_;
};

}  // namespace reversi
