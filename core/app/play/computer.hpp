#pragma once

#include <functional>
#include <optional>

#include "app/context.hpp"
#include "protocol/time_manager.hpp"

namespace reversi {

/// One turn of a computer player. It calls back once, unless this object ends first.
class ComputerTurn {
 public:
  /// How far Max has got.
  struct Progress {
    Milliseconds began;
    Milliseconds allowed;
    int depth;
  };

  /// The move comes no sooner than `pause`, so that the player can follow the game.
  ComputerTurn(Context& context, const Position& position, Level level, const std::optional<TimeLeft>& time,
               Milliseconds pause, std::function<void(Square)> onMove);
  ComputerTurn(const ComputerTurn&) = delete;
  ComputerTurn& operator=(const ComputerTurn&) = delete;

  /// Only while Max thinks.
  std::optional<Progress> progress() const;
  /// What it is charged: the time of its search, without the pause or the engine's download.
  Milliseconds spent() const;
  /// Plays the best move so far, or else the first that comes.
  void moveNow();

 private:
  void moveIfReady();

  const Clock& clock_;
  std::function<void(Square)> onMove_;
  Milliseconds searched_ = 0;
  std::optional<Progress> progress_;
  std::optional<Square> best_;
  bool decided_ = false;
  bool paused_ = true;
  bool hurried_ = false;
  Ticket search_;
  Ticket pause_;
};

}  // namespace reversi
