#include "app/review/reviewer.hpp"

namespace reversi {
namespace {

coach::Review reviewOfMainLine(const StudiedGame& game) { return {game.tree(), game.end(), game.kept().givenMoves}; }

}  // namespace

Reviewer::Reviewer(Context& context, const StudiedGame& game, std::function<void()> onPass)
    : context_(context), onPass_(std::move(onPass)), review_(reviewOfMainLine(game)) {
  refreshReport();
  restore(game.kept().review);
}

Reviewer::State Reviewer::state() const {
  if (!asked_) return State::Unasked;
  if (progress_.pass == progress_.passes) return State::Finished;
  return stopped_ || review_.error() ? State::Stopped : State::Running;
}

void Reviewer::start() {
  asked_ = true;
  stopped_ = false;
  if (review_.error()) dropSearches();
  dispatch();
}

void Reviewer::stop() {
  stopped_ = true;
  dropSearches();
  refreshReport();
}

void Reviewer::deepen() {
  review_.deepen();
  refreshReport();
  start();
}

void Reviewer::restore(const Json& saved) {
  if (saved.isNull()) return;
  if (const auto restored = review_.restore(saved); !restored) {
    context_.notices.warn(restored.error());
    return;
  }
  asked_ = true;
  if (review_.isFinished()) dropSearches();
  refreshReport();
}

void Reviewer::follow(const StudiedGame& game) {
  dropSearches();
  const coach::Review former = std::exchange(review_, reviewOfMainLine(game));
  formerLines_.push_back(former.save());
  for (const Json& saved : formerLines_) (void)review_.restore(saved);
  // A line that has only grown leaves nothing behind.
  const std::size_t last = former.turns().size() - 1;
  if (last < review_.turns().size() && review_.turns()[last].position == former.turns()[last].position) {
    formerLines_.pop_back();
  }
  refreshReport();
  dispatch();
}

void Reviewer::dispatch() {
  if (context_.tab() != Tab::Review) {
    dropSearches();
    return;
  }
  while (!stopped_ && std::ssize(searches_) < context_.engines.workers()) {
    const int id = ++lastId_;
    const auto request = review_.nextRequest(id);
    if (!request) return;
    searches_.push_back({id, context_.engines.search(*request, [this, id](Reply reply) {
                           reply.id = id;
                           receive(reply);
                         })});
  }
}

void Reviewer::receive(const Reply& reply) {
  review_.accept(reply);
  if (!reply.done) return;
  const int pass = progress_.pass;
  std::erase_if(searches_, [&](const Search& search) { return search.id == reply.id; });
  dispatch();
  refreshReport();
  if (progress_.pass != pass) onPass_();
}

void Reviewer::dropSearches() {
  // The latest first: a waiting search would otherwise take the worker of the one before, only to be stopped.
  while (!searches_.empty()) searches_.pop_back();
  review_.releaseAll();
}

void Reviewer::refreshReport() {
  report_ = coach::reportOf(review_);
  progress_ = review_.progress();
}

}  // namespace reversi
