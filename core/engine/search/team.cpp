#include "engine/search/team.hpp"

#include <thread>
#include <utility>

namespace reversi {
namespace {

/// Often enough to drop moot work within a fraction of a millisecond.
constexpr std::uint64_t kNodesBetweenLooks = 1024;
/// The next split is usually microseconds away, and waking a sleeper takes longer than that.
constexpr int kTriesBeforeSleep = 2000;
/// A deep search on 16x16 needs more than some systems give a thread, which is why these are not std::threads.
constexpr std::size_t kStackBytes = std::size_t{4} << 20;

}  // namespace

void SearchThread::reportNodes() {
  team_.budget_.count(uncounted_);
  nextLook_ -= std::min(uncounted_, nextLook_);
  uncounted_ = 0;
}

void SearchThread::look() {
  reportNodes();
  stopped_ = team_.budget_.runsOut() || (split_ != nullptr && split_->isMoot());
  nextLook_ = std::min(kNodesBetweenLooks, team_.budget_.nodesLeft());
}

Split::Result SearchThread::share(int height, int moves, int alpha, Split::Job job) {
  Split split(split_, height, moves, alpha, std::move(job));
  team_.offer(split);
  work(split);
  team_.withdraw(split);
  // Rather than wait for its helpers, it helps them. Other work might keep it away long after they have finished.
  for (std::uint32_t seen = team_.news_; split.helpers > 0; seen = team_.news_) helpOrWait(&split, seen);
  // If any of them dropped a move for a reason above this split, the same reason stops this thread.
  look();
  return split.best();
}

void SearchThread::work(Split& split) {
  const Split* outer = split_;
  split_ = &split;
  for (look(); !stopped_; look()) {
    const auto result = split.searchNext(index_);
    if (!result) break;
    if (!stopped_) split.record(*result);
  }
  split_ = outer;
}

void SearchThread::helpOrWait(const Split* within, std::uint32_t newsSeen) {
  Split* split = team_.join(within);
  if (split == nullptr) return team_.awaitNews(newsSeen);
  work(*split);
  team_.leave(*split);
}

Team::Team(int threads) {
  threads_.emplace_back(*this, 0);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  while (size() < threads) {
    SearchThread& helper = threads_.emplace_back(*this, size());
    pthread_t handle{};
    if (pthread_create(&handle, &attributes, runHelper, &helper) != 0) {
      threads_.pop_back();
      break;
    }
    helpers_.push_back(handle);
  }
  pthread_attr_destroy(&attributes);
}

Team::~Team() {
  quits_ = true;
  announce();
  for (const pthread_t helper : helpers_) pthread_join(helper, nullptr);
}

void* Team::runHelper(void* thread) {
  SearchThread& self = *static_cast<SearchThread*>(thread);
  const Team& team = self.team_;
  for (std::uint32_t seen = team.news_; !team.quits_; seen = team.news_) self.helpOrWait(nullptr, seen);
  return nullptr;
}

void Team::start(const Limits& limits, const std::atomic<bool>* stop, bool parallel) {
  budget_.restart(limits, stop);
  shares_ = parallel && size() > 1;
  SearchThread& first = threads_.front();
  first.uncounted_ = 0;
  first.nextLook_ = 0;
  first.stopped_ = false;
}

void Team::offer(Split& split) {
  {
    const std::lock_guard lock(mutex_);
    offers_.push_back(&split);
  }
  announce();
}

void Team::withdraw(Split& split) {
  const std::lock_guard lock(mutex_);
  std::erase(offers_, &split);
}

/// The highest split keeps a thread busy for longest, so that it seldom has to come back.
Split* Team::join(const Split* within) {
  const std::lock_guard lock(mutex_);
  if (budget_.spent()) return nullptr;
  Split* highest = nullptr;
  for (Split* split : offers_) {
    if (!split->hasMovesLeft() || (within != nullptr && !split->liesBelow(*within))) continue;
    if (highest == nullptr || split->height() > highest->height()) highest = split;
  }
  if (highest != nullptr) ++highest->helpers;
  return highest;
}

void Team::leave(Split& split) {
  --split.helpers;
  announce();
}

void Team::announce() {
  {
    const std::lock_guard lock(mutex_);
    ++news_;
  }
  wakeUp_.notify_all();
}

void Team::awaitNews(std::uint32_t seen) {
  for (int tries = 0; tries < kTriesBeforeSleep; ++tries) {
    if (news_ != seen) return;
    std::this_thread::yield();
  }
  std::unique_lock lock(mutex_);
  wakeUp_.wait(lock, [&] { return news_ != seen; });
}

}  // namespace reversi
