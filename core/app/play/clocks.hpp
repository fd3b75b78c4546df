#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "app/play/play_view.hpp"

namespace reversi {

/// Times the people at this device in a game that is not live. The turn's time is in the device's storage, so that a
/// reload and a second tab go on from it.
class TurnTimer {
 public:
  TurnTimer(Context& context, std::function<void()> onOutOfTime)
      : context_(context), onOutOfTime_(std::move(onOutOfTime)) {}

  /// Call it whenever the game has changed. The clock runs from the first move that was chosen.
  void follow(const Game& game);
  bool isRunning() const { return allowed_ && !paused_; }
  bool isPaused() const { return paused_; }
  void setPaused(bool paused);
  Milliseconds spent() const { return spent_ + (isRunning() ? context_.clock.now() - since_ : 0); }

 private:
  /// Takes up the stored time, unless this tab wrote it.
  void recall(bool isOpening);
  void keep();
  void tick();

  Context& context_;
  std::function<void()> onOutOfTime_;
  std::string document_;
  std::string turn_;
  /// What the side to move had left when its turn began, if that is a person whose clock counts.
  std::optional<Milliseconds> allowed_;
  Milliseconds spent_ = 0;
  Milliseconds since_ = 0;
  bool paused_ = false;
  std::optional<std::string> written_;
  Ticket timer_;
};

struct ClockReading {
  TimeControl control;
  ByColor<Milliseconds> left;
  std::optional<Color> ticking;
  /// The side that is ticking is a person at this device.
  bool isOwn = false;
};

/// Keeps both clocks' faces up to date, and warns a player whose time is low.
class ClockFaces {
 public:
  ClockFaces(Context& context, std::function<std::optional<ClockReading>()> read)
      : context_(context), read_(std::move(read)) {}

  /// Call it whenever a clock may have started.
  void follow();
  void show(PlayView& view) const;

 private:
  Context& context_;
  std::function<std::optional<ClockReading>()> read_;
  ByColor<bool> warned_;
  Ticket timer_;
};

/// None without a time control. `spent` is what the turn has taken so far.
std::optional<ClockReading> clocksOf(const Game& game, Milliseconds spent, bool isTicking);
/// The clock of the side to move, as the time manager takes it.
std::optional<TimeLeft> computerTime(const Game& game);

/// "5 min", "3 min + 2 s" or "No clock".
Message describeClock(const std::optional<TimeControl>& control);

}  // namespace reversi
