#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>

#include "protocol/search.hpp"

namespace reversi {

/// Counts a search's nodes, and says when its nodes or its time have run out.
class Budget {
 public:
  explicit Budget(const Limits& limits = {})
      : mostNodes_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
        mostMilliseconds_(limits.milliseconds) {}

  void count(int nodes = 1) { nodes_ += nodes; }
  std::uint64_t nodes() const { return nodes_; }
  double milliseconds() const { return std::chrono::duration<double, std::milli>(Clock::now() - began_).count(); }

  /// Looks at the limits. Once it is true, it stays so.
  bool runsOut() {
    if (nodes_ >= nextLook_ && !spent_) {
      spent_ = nodes_ >= mostNodes_ || (heedsClock() && milliseconds() >= *mostMilliseconds_);
      nextLook_ = std::min(nodes_ + kNodesBetweenLooks, mostNodes_);
    }
    return spent_;
  }
  /// A value that comes back while this holds means nothing.
  bool spent() const { return spent_; }

  /// The larger of the shares of its nodes and of its time that the search has used.
  double shareUsed() const {
    const double ofNodes = static_cast<double>(nodes_) / static_cast<double>(std::max<std::uint64_t>(mostNodes_, 1));
    return heedsClock() ? std::max(ofNodes, milliseconds() / std::max(*mostMilliseconds_, 1)) : ofNodes;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::uint64_t kNodesBetweenLooks = 4096;

  /// A stalled device must not reduce the search to a glance, so the first millisecond's worth of nodes is free.
  bool heedsClock() const { return mostMilliseconds_ && nodes_ >= kNodesBetweenLooks; }

  std::uint64_t nodes_ = 0;
  std::uint64_t nextLook_ = 0;
  bool spent_ = false;
  std::uint64_t mostNodes_;
  std::optional<int> mostMilliseconds_;
  Clock::time_point began_ = Clock::now();
};

}  // namespace reversi
