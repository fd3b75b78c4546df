#include "app/review/reviewer.hpp"

#include <algorithm>

#include "notation/move_text.hpp"

namespace reversi {

Reviewer::Reviewer(Context& context, const OpenGame& open, std::function<void()> onPass)
    : context_(context),
      open_(open),
      onPass_(std::move(onPass)),
      line_(open.game().moves()),
      review_(open.game().tree, open.game().end, open.game().givenMoves) {
  updateForGame();
}

ReviewState Reviewer::state() const {
  if (!asked_) return ReviewState::Unasked;
  if (progress_.pass == progress_.passes) return ReviewState::Finished;
  return stopped_ || review_.error() ? ReviewState::Stopped : ReviewState::Running;
}

const coach::Report& Reviewer::report() const {
  if (!report_) report_ = coach::reportOf(review_);
  return *report_;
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

void Reviewer::askWhy(int number) {
  review_.askWhy(number - 1);
  dispatch();
}

void Reviewer::updateForGame() {
  const Game& game = open_.game();
  const bool wasFinished = review_.isFinished();
  if (line_ != game.moves() || review_.givenMoves() != game.givenMoves) {
    dropSearches();
    const Json former = review_.save();
    line_ = game.moves();
    review_ = {game.tree, game.end, game.givenMoves};
    static_cast<void>(review_.restore(former));
  }
  for (const Json& saved : open_.stored().reviewsOf(writeMoves(line_))) {
    const auto restored = review_.restore(saved);
    asked_ = asked_ || restored;
    if (!restored && !warned_) context_.notices.warn(restored.error());
    warned_ = warned_ || !restored;
  }
  if (review_.isFinished() && !wasFinished) dropSearches();
  refreshReport();
  dispatch();
}

void Reviewer::dispatch() {
  if (context_.tab() != Tab::Review) {
    dropSearches();
    return;
  }
  // A finished review that was stored has its reasons still to find.
  const bool goesOn = !stopped_ || state() == ReviewState::Finished;
  while (std::ssize(searches_) < context_.engines.workers()) {
    const auto search = goesOn ? review_.nextSearch() : review_.nextAskedSearch();
    if (!search) return;
    const auto onReply = [this, search](const Reply& reply) { receive(*search, reply); };
    searches_.push_back({*search, context_.engines.search(search->request, onReply)});
  }
}

void Reviewer::receive(const coach::Review::Search& search, const Reply& reply) {
  if (!reply.done) {
    std::ranges::find(searches_, search, &Search::search)->interim = reply;
    return;
  }
  const bool wasExplained = review_.isExplained();
  review_.accept(search, reply);
  const int pass = progress_.pass;
  std::erase_if(searches_, [search](const Search& running) { return running.search == search; });
  dispatch();
  refreshReport();
  if (progress_.pass != pass || review_.isExplained() != wasExplained) onPass_();
}

void Reviewer::dropSearches() {
  for (const Search& running : searches_) {
    if (running.interim) review_.accept(running.search, *running.interim);
  }
  // The latest first: a waiting search would otherwise take the worker of the one before, only to be stopped.
  while (!searches_.empty()) searches_.pop_back();
  review_.releaseAll();
}

void Reviewer::refreshReport() {
  report_.reset();
  progress_ = review_.progress();
}

}  // namespace reversi
