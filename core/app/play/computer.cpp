#include "app/play/computer.hpp"

#include <algorithm>
#include <utility>

#include "book/book_play.hpp"

namespace reversi {

ComputerTurn::ComputerTurn(Context& context, const Position& position, Level level, const std::optional<TimeLeft>& time,
                           Milliseconds pause, std::function<void(Square)> onMove)
    : clock_(context.clock), onMove_(std::move(onMove)) {
  pause_ = context.clock.after(pause, [this] {
    paused_ = false;
    moveIfReady();
  });
  if (level == Level::random() || position.legalMoves().count() == 1) {
    best_ = randomMove(position, context.random);
  } else if (consultsBook(level, position)) {
    // No level waits for the book: until that has arrived, it searches.
    context.book.fetchFor(position.rules());
    best_ = bookMove(*context.book, level, position, context.random);
  }
  decided_ = best_.has_value();
  if (decided_) return;

  Request request{.task = Task::Play, .position = position, .level = level};
  request.seed = static_cast<std::uint32_t>(context.random.next());
  if (time) request.limits.milliseconds = timeForMove(*time, position.empties().count());
  if (level == Level::max()) {
    const int most = context.settings().maxSeconds * 1000;
    request.limits.milliseconds = std::min(most, request.limits.milliseconds.value_or(most));
    progress_ = Progress{context.clock.now(), *request.limits.milliseconds, 0};
  }
  search_ = context.engines.search(request, [this, &context, position, level](const Reply& reply) {
    // The book is a smaller download than the weights, so it has mostly come by the first search's end.
    const auto fromBook = reply.done ? bookMove(*context.book, level, position, context.random) : std::nullopt;
    best_ = fromBook.value_or(reply.lines.front().moves.front());
    decided_ = reply.done;
    searched_ = reply.milliseconds;
    // The engine's own clock leaves out the time that its download took.
    if (progress_) progress_ = Progress{clock_.now() - reply.milliseconds, progress_->allowed, reply.depth};
    moveIfReady();
  });
}

std::optional<ComputerTurn::Progress> ComputerTurn::progress() const { return decided_ ? std::nullopt : progress_; }

Milliseconds ComputerTurn::spent() const {
  const bool searching = progress() && best_;
  return searching ? std::min(clock_.now() - progress_->began, progress_->allowed) : searched_;
}

void ComputerTurn::moveNow() {
  hurried_ = true;
  moveIfReady();
}

void ComputerTurn::moveIfReady() {
  const bool due = hurried_ || (decided_ && !paused_);
  if (!best_ || !due || !onMove_) return;
  searched_ = spent();
  decided_ = true;
  search_ = {};
  const auto onMove = std::exchange(onMove_, nullptr);  // The call may end this turn's life.
  onMove(*best_);
}

}  // namespace reversi
