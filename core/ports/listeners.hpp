#pragma once

#include <functional>
#include <map>
#include <utility>

#include "ports/ticket.hpp"

namespace reversi {

/// Callbacks that each live as long as their ticket. One that is called may add or drop any of them.
template <typename... Arguments>
class Listeners {
 public:
  using Listener = std::function<void(Arguments...)>;

  Listeners() = default;
  Listeners(const Listeners&) = delete;
  Listeners& operator=(const Listeners&) = delete;

  Ticket add(Listener listener) {
    listeners_.emplace(++lastNumber_, std::move(listener));
    return Ticket([this, number = lastNumber_] { listeners_.erase(number); });
  }

  void notify(const Arguments&... arguments) {
    for (auto next = listeners_.begin(); next != listeners_.end();) {
      const auto [number, listener] = *next;
      listener(arguments...);
      next = listeners_.upper_bound(number);
    }
  }

  /// Those that are added meanwhile stay for the next time.
  void notifyAndDrop(const Arguments&... arguments) {
    const int last = lastNumber_;
    while (!listeners_.empty() && listeners_.begin()->first <= last) {
      listeners_.extract(listeners_.begin()).mapped()(arguments...);
    }
  }

 private:
  std::map<int, Listener> listeners_;
  int lastNumber_ = 0;
};

}  // namespace reversi
