#include "app/play/catch_up.hpp"

#include <memory>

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
  const CatchingUp done = std::move(job);
  job.then = nullptr;
  if (done.then) done.then();
}

}  // namespace

Ticket catchUp(Context& context, OpenGame& open, std::function<void()> then) {
  const auto job = std::make_shared<CatchingUp>(CatchingUp{std::move(then)});
  job->reading = context.games.read(open.game().id, [job, &open](const FoundGame& found) {
    // The listener may drop the ticket, and this callback with it.
    const std::shared_ptr<CatchingUp> held = job;
    if (found) open.absorb(*found);
    goOn(*held);
  });
  job->patience = context.clock.after(kPatienceWithDatabase, [job] { goOn(*job); });
  return Ticket([job] { *job = {}; });
}

}  // namespace reversi
