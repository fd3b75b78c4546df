#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>

#include "protocol/search.hpp"

namespace reversi {

/// Counts the nodes of all a search's threads, and says when its nodes or its time have run out, or it is told to stop.
class Budget {
 public:
  /// No thread may be searching. `stop` may be null.
  void restart(const Limits& limits, const std::atomic<bool>* stop) {
    nodes_ = 0;
    spent_ = false;
    mostNodes_ = limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
    mostMilliseconds_ = limits.milliseconds;
    stop_ = stop;
    began_ = Clock::now();
  }

  void count(std::uint64_t nodes) { nodes_ += nodes; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t nodesLeft() const { return mostNodes_ - std::min(nodes(), mostNodes_); }
  double milliseconds() const { return std::chrono::duration<double, std::milli>(Clock::now() - began_).count(); }

  /// Looks at the limits. Once it is true, it stays so.
  bool runsOut() {
    const bool told = stop_ != nullptr && *stop_;
    if (told || nodesLeft() == 0 || (heedsClock() && milliseconds() >= *mostMilliseconds_)) spent_ = true;
    return spent_;
  }
  /// A value that comes back while this holds means nothing.
  bool spent() const { return spent_; }

  /// The larger of the shares of its nodes and of its time that the search has used.
  double shareUsed() const {
    const double ofNodes = static_cast<double>(nodes()) / static_cast<double>(std::max<std::uint64_t>(mostNodes_, 1));
    return heedsClock() ? std::max(ofNodes, milliseconds() / std::max(*mostMilliseconds_, 1)) : ofNodes;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// A stalled device must not reduce the search to a glance, so the first millisecond's worth of nodes is free.
  static constexpr std::uint64_t kFreeNodes = 4096;

  bool heedsClock() const { return mostMilliseconds_ && nodes() >= kFreeNodes; }

  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> spent_ = false;
  std::uint64_t mostNodes_ = 0;
  std::optional<int> mostMilliseconds_;
  const std::atomic<bool>* stop_ = nullptr;
  Clock::time_point began_;
};

}  // namespace reversi
