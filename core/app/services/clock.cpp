#include "app/services/clock.hpp"

#include <algorithm>

namespace reversi {

Ticket Clock::after(Milliseconds delay, std::function<void()> action) {
  const int id = ++lastId_;
  const Milliseconds due = now() + delay;
  timers_.insert(std::ranges::upper_bound(timers_, due, {}, &Timer::due), Timer{id, due, std::move(action)});
  return Ticket([this, id] { std::erase_if(timers_, [id](const Timer& timer) { return timer.id == id; }); });
}

void Clock::advance(Moment moment) {
  moment_ = moment;
  const int newest = lastId_;
  while (!timers_.empty() && timers_.front().due <= now() && timers_.front().id <= newest) {
    const auto action = std::move(timers_.front().action);
    timers_.erase(timers_.begin());
    action();
  }
}

std::optional<Milliseconds> Clock::untilNextTimer() const {
  if (timers_.empty()) return std::nullopt;
  return std::max<Milliseconds>(0, timers_.front().due - now());
}

}  // namespace reversi
