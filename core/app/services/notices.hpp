#pragma once

#include <functional>
#include <vector>

#include "ports/clock.hpp"
#include "text/message.hpp"

namespace reversi {

struct NoticeAction {
  Message label;
  std::function<void()> run;
};

struct Notice {
  int id;
  Message message;
  bool warning;
  std::optional<NoticeAction> action;
  Ticket expiry;
};

/// Messages that stand over the screen without blocking it. A new one replaces any with the same key.
class Notices {
 public:
  explicit Notices(Clock& clock) : clock_(clock) {}

  /// Goes away by itself.
  void inform(Message message, std::optional<NoticeAction> action = std::nullopt);
  /// Stays until it is dismissed.
  void warn(Message message, std::optional<NoticeAction> action = std::nullopt);
  /// Good news that stays until it is taken up or dismissed.
  void offer(Message message, NoticeAction action);

  void act(int id);
  void dismiss(int id);
  /// Dismisses the notice with this message, which no longer holds.
  void withdraw(std::string_view key);
  bool shows(std::string_view key) const;
  const std::vector<Notice>& all() const { return notices_; }

 private:
  Notice& add(Message message, bool warning, std::optional<NoticeAction> action);

  Clock& clock_;
  std::vector<Notice> notices_;
  int lastId_ = 0;
};

}  // namespace reversi
