#pragma once

#include <optional>

#include "app/services/engines.hpp"

namespace reversi {

/// A live, deepening search of the position on the board.
class Analysis {
 public:
  explicit Analysis(Engines& engines) : engines_(engines) {}

  /// Asking for what is already being searched changes nothing.
  void follow(const Request& request);
  void stop();

  /// The deepest reply so far.
  const std::optional<Reply>& reply() const { return reply_; }

 private:
  Engines& engines_;
  std::optional<Request> request_;
  std::optional<Reply> reply_;
  Ticket search_;
};

}  // namespace reversi
