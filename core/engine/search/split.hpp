#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>

namespace reversi {

/// A node whose remaining moves any thread may take. It asks only whether one of them is worth more than `alpha`, so
/// they can be searched in any order.
class Split {
 public:
  struct Result {
    int value = std::numeric_limits<int>::min();
    /// The number of the move that gave the value.
    int move = 0;
    /// Whether a value rested on ProbCut. Only the solver keeps track.
    bool guessed = false;
  };

  /// Searches a move with the given thread's own searcher.
  using Job = std::function<Result(int thread, int move)>;

  /// `parent` is the nearest split above, if any. The greater the `height`, the more work lies below.
  Split(const Split* parent, int height, int moves, int alpha, Job job)
      : parent_(parent), height_(height), moves_(moves), alpha_(alpha), job_(std::move(job)) {}

  int height() const { return height_; }
  bool hasMovesLeft() const { return next_ < moves_ && !isMoot(); }
  /// Whether a cut-off, here or above, has made further work pointless.
  bool isMoot() const { return cutOff_ || (parent_ != nullptr && parent_->isMoot()); }
  bool liesBelow(const Split& other) const {
    return parent_ != nullptr && (parent_ == &other || parent_->liesBelow(other));
  }

  /// Takes the next move and searches it. Empty when all have been taken.
  std::optional<Result> searchNext(int thread) {
    const int move = next_++;
    return move < moves_ ? std::optional(job_(thread, move)) : std::nullopt;
  }

  void record(const Result& result) {
    const std::lock_guard lock(mutex_);
    const bool guessed = best_.guessed || result.guessed;
    if (result.value > best_.value) best_ = result;
    best_.guessed = guessed;
    if (result.value > alpha_) cutOff_ = true;
  }

  /// Only once every helper has left.
  const Result& best() const { return best_; }

  /// The threads at work here, but for the one that made it.
  std::atomic<int> helpers = 0;

 private:
  const Split* parent_;
  int height_;
  int moves_;
  int alpha_;
  Job job_;
  std::atomic<int> next_ = 0;
  std::atomic<bool> cutOff_ = false;
  std::mutex mutex_;
  Result best_;
};

}  // namespace reversi
