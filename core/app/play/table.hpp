#pragma once

#include <optional>

#include "app/play/clock_faces.hpp"
#include "app/play/play_view.hpp"
#include "app/services/shown_game.hpp"

namespace reversi {

/// Where one game is played. The table takes each move from the seat whose turn it is, and keeps the clock. Tables
/// differ in who may change the game: at a local one this device alone, and at a live one only both players together.
class Table {
 public:
  Table() = default;
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  /// Why the person here cannot move on the board that is shown. None when they can.
  virtual std::optional<Message> whyNoMove() const = 0;
  /// Whether the engine may help the person here.
  virtual bool allowsAdvice() const = 0;
  /// None without a time control.
  virtual std::optional<ClockReading> readClocks() const = 0;
  /// Adds what is going on at the table, and what the player can do next.
  virtual void show(PlayView& view) const = 0;

  /// The game must be in play, and the move legal and not refused.
  virtual void play(Square move) = 0;
  /// The game must be in play, and the side a person's here.
  virtual void resign(Color side) = 0;
  /// Shows a move of the played line, only to be looked at.
  virtual void lookAt(NodeId node) = 0;
  /// One that does not apply to this table does nothing.
  virtual void perform(PlayAction action) = 0;
  /// Edits a game in play, if the person here has the sole say in it.
  virtual void changeAlone(const std::function<void(Game&)>& edit) = 0;

  /// The game's line or notes were changed by another screen, tab or player.
  virtual void takeInChange(ShownGame::Event event) = 0;
  /// The player has turned to something else.
  virtual void putAway() = 0;
  /// What a reload needs besides the game.
  virtual Json bookmarkState() const = 0;
};

}  // namespace reversi
