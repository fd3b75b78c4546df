#pragma once

#include <functional>
#include <utility>

namespace reversi {

/// Keeps a timer, a search or a question alive. Dropping or replacing the ticket cancels it, so no late callback can
/// arrive.
class [[nodiscard]] Ticket {
 public:
  Ticket() = default;
  explicit Ticket(std::function<void()> cancel) : cancel_(std::move(cancel)) {}
  Ticket(Ticket&& other) noexcept : cancel_(std::exchange(other.cancel_, nullptr)) {}
  Ticket& operator=(Ticket other) noexcept {
    std::swap(cancel_, other.cancel_);
    return *this;
  }
  ~Ticket() {
    if (cancel_) cancel_();
  }

 private:
  std::function<void()> cancel_;
};

}  // namespace reversi
