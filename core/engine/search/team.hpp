#pragma once

#include <pthread.h>

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <vector>

#include "engine/search/budget.hpp"
#include "engine/search/split.hpp"

// Parallel search by "young brothers wait". A node's first move usually settles it, so it is searched alone. If it
// does not, the rest will probably all be needed, and the node becomes a Split that idle threads join.
namespace reversi {

class Team;

/// What the search needs to know of the thread that it runs on. Each has cache lines of its own.
class alignas(64) SearchThread {
 public:
  SearchThread(Team& team, int index) : team_(team), index_(index) {}

  void count(int nodes = 1) { uncounted_ += nodes; }
  /// Passes on to the budget the nodes that it has not heard of.
  void reportNodes();

  /// Whether the budget is spent or a split above is moot. It looks only now and then.
  bool mustStop() {
    if (uncounted_ >= nextLook_) look();
    return stopped_;
  }
  /// A value that comes back while this holds means nothing.
  bool stopped() const { return stopped_; }

  bool canShare() const;
  /// Searches so many moves with the help of idle threads, until one is worth more than `alpha`.
  Split::Result share(int height, int moves, int alpha, Split::Job job);

 private:
  friend class Team;

  void look();
  void work(Split& split);
  /// Works on a split below the given one, or on any if that is null. With none on offer, it waits for news.
  void helpOrWait(const Split* within, std::uint32_t newsSeen);

  Team& team_;
  int index_;
  std::uint64_t uncounted_ = 0;
  std::uint64_t nextLook_ = 0;
  bool stopped_ = false;
  /// The innermost split that it is working on.
  const Split* split_ = nullptr;
};

/// The threads of one engine. The first is the caller's own, and the others sleep until there is a split to join.
class Team {
 public:
  /// It has fewer threads if the system refuses some.
  explicit Team(int threads = 1);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  int size() const { return static_cast<int>(threads_.size()); }
  SearchThread& thread(int index) { return threads_[index]; }
  const Budget& budget() const { return budget_; }

  /// Begins a search, on the first thread alone unless it is `parallel`.
  void start(const Limits& limits, const std::atomic<bool>* stop, bool parallel);

 private:
  friend class SearchThread;

  static void* runHelper(void* thread);

  void offer(Split& split);
  void withdraw(Split& split);
  Split* join(const Split* within);
  void leave(Split& split);
  void announce();
  void awaitNews(std::uint32_t seen);

  std::deque<SearchThread> threads_;
  std::vector<pthread_t> helpers_;
  Budget budget_;
  bool shares_ = false;

  std::mutex mutex_;
  std::condition_variable wakeUp_;
  std::vector<Split*> offers_;
  /// Goes up whenever a waiting thread may have something to do.
  std::atomic<std::uint32_t> news_ = 0;
  std::atomic<bool> quits_ = false;
};

inline bool SearchThread::canShare() const { return team_.shares_; }

}  // namespace reversi
