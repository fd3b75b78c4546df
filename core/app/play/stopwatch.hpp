#pragma once

#include <functional>
#include <optional>

#include "ports/clock.hpp"

namespace reversi {

/// Counts the time for which the page is awake. Nothing tells a page that it is about to be suspended, so the watch
/// ticks every second, and takes a long gap between two ticks for a sleep, which it leaves out.
class Stopwatch {
 public:
  /// A hidden tab's ticks and a reload come later than a second, but sooner than this.
  static constexpr Milliseconds kLongestGap = 5000;

  enum class Event { Tick, Woke, LimitReached };

  Stopwatch(Clock& clock, std::function<void(Event)> onEvent) : clock_(clock), onEvent_(std::move(onEvent)) {}

  Milliseconds counted() const { return counted_ + (isRunning() && !hasSlept() ? clock_.now() - tickedAt_ : 0); }
  bool isRunning() const { return nextTick_.has_value(); }
  /// Since the last tick, so that the next will report it.
  bool hasSlept() const;

  /// It stops by itself at the limit.
  void start(std::optional<Milliseconds> limit);
  void stop();
  /// Stops it at this count.
  void set(Milliseconds counted);

 private:
  void tick();

  Clock& clock_;
  std::function<void(Event)> onEvent_;
  /// Up to the last tick.
  Milliseconds counted_ = 0;
  Milliseconds tickedAt_ = 0;
  Milliseconds dateOfTick_ = 0;
  std::optional<Milliseconds> limit_;
  std::optional<Ticket> nextTick_;
};

}  // namespace reversi
