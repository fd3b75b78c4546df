#pragma once

#include <optional>

#include "app/context.hpp"
#include "app/train/train_view.hpp"
#include "app/train/training_store.hpp"

namespace reversi {

/// Something to do on the Train tab's board: a lesson, a puzzle, a position of the course, or one of the player's own
/// errors.
class Drill {
 public:
  Drill(Context& context, TrainingStore& store) : context_(context), store_(store) {}
  Drill(const Drill&) = delete;
  Drill& operator=(const Drill&) = delete;
  virtual ~Drill() = default;

  /// Starts whatever it waits for, other than the player.
  void begin() { restart(); }
  DrillView view() const;
  bool offers(DrillAction action) const;

  void place(Square square);
  /// The whole text of the view's field.
  virtual void type(std::string_view /*text*/) {}
  /// The action must be on offer.
  void act(DrillAction action);
  /// Stops all searches and timers while the tab is not on show, and takes them up again when it is.
  void setShown(bool shown);

 protected:
  virtual DrillView describe() const = 0;
  /// The move is legal on a board that `describe()` made playable.
  virtual void play(Square move) = 0;
  virtual void perform(DrillAction action) = 0;
  /// Starts whatever the drill now waits for, other than the player.
  virtual void proceed() = 0;

  /// Gives `onDone` the final reply.
  void search(const Request& request, Engines::OnReply onDone);
  /// Proceeds again after a while, when the engine's reply was of no use.
  void searchAgainSoon();
  /// Sounds a move that has just been shown, and flags a pass after it.
  void announce(const GameTree::Node& node);
  /// How long to let the player look at a move before the next one is made for them.
  static Milliseconds pauseAfter(const GameTree::Node& node);
  /// Numbers the first moves of a line from the board's position.
  void markLine(BoardView& board, const std::vector<Square>& line) const;
  /// The move, and any pass after it.
  std::string narrate(const GameTree& game, NodeId node) const;

  Context& context_;
  TrainingStore& store_;
  Ticket timer_;

 private:
  void restart();

  Ticket search_;
  bool shown_ = true;
  std::optional<Message> refusal_;
  std::optional<Color> passer_;
  Ticket bannerExpiry_;
};

/// "20 hours" or "3 days".
Message describeWait(coach::Time seconds);

}  // namespace reversi
