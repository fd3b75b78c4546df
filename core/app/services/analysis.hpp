#pragma once

#include <functional>
#include <optional>

#include "app/services/engines.hpp"

namespace reversi {

/// A live, deepening search of the position on the board.
class Analysis {
 public:
  /// `onReply` is called whenever `reply` is new.
  explicit Analysis(
      Engines& engines, std::function<void()> onReply = [] {})
      : engines_(engines), onReply_(std::move(onReply)) {}

  /// Asking for what is already being searched changes nothing.
  void keepSearching(const Request& request);
  void stop();

  /// The deepest reply so far.
  const std::optional<Reply>& reply() const { return reply_; }

 private:
  Engines& engines_;
  std::function<void()> onReply_;
  std::optional<Request> request_;
  std::optional<Reply> reply_;
  Ticket search_;
};

}  // namespace reversi
