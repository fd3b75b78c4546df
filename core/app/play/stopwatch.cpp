#include "app/play/stopwatch.hpp"

#include <algorithm>

namespace reversi {
namespace {

constexpr Milliseconds kTickInterval = 1000;

}  // namespace

void Stopwatch::start(std::optional<Milliseconds> limit) {
  stop();
  limit_ = limit;
  tickedAt_ = clock_.now();
  dateOfTick_ = clock_.date();
  const Milliseconds delay = limit ? std::clamp<Milliseconds>(*limit - counted_, 0, kTickInterval) : kTickInterval;
  nextTick_ = clock_.after(delay, [this] { tick(); });
}

void Stopwatch::stop() { set(counted()); }

void Stopwatch::set(Milliseconds counted) {
  counted_ = counted;
  nextTick_.reset();
}

bool Stopwatch::hasSlept() const {
  // Some systems stop the page's own time while they sleep, and then only the calendar shows the gap.
  return isRunning() && std::max(clock_.now() - tickedAt_, clock_.date() - dateOfTick_) > kLongestGap;
}

void Stopwatch::tick() {
  const bool slept = hasSlept();
  stop();
  if (limit_ && counted_ >= *limit_) return onEvent_(Event::LimitReached);
  start(limit_);
  onEvent_(slept ? Event::Woke : Event::Tick);
}

}  // namespace reversi
