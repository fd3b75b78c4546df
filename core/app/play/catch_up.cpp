#include "app/play/catch_up.hpp"

#include <memory>
#include <utility>

namespace reversi {
namespace {

/// A database that hangs must not hold up the game.
constexpr Milliseconds kPatienceWithDatabase = 1000;

struct CatchingUp {
  std::function<void()> then;
  Ticket reading;
  Ticket patience;
};

void goOn(CatchingUp& job) {
  const CatchingUp done = std::exchange(job, {});
  if (done.then) done.then();
}

}  // namespace

Ticket catchUp(Context& context, OpenGame& open, std::function<void()> then) {
  const auto job = std::make_shared<CatchingUp>(CatchingUp{std::move(then)});
  // The listener may drop the ticket, and a callback with it, so each holds the job while it runs.
  const std::weak_ptr<CatchingUp> weakJob = job;
  job->reading = context.games.read(open.game().id, [weakJob, &open](const FoundGame& found) {
    const auto held = weakJob.lock();
    if (found) open.absorb(*found);
    goOn(*held);
  });
  job->patience = context.clock.after(kPatienceWithDatabase, [weakJob] { goOn(*weakJob.lock()); });
  return Ticket([job] { *job = {}; });
}

}  // namespace reversi
