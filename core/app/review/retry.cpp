#include "app/review/retry.hpp"

#include <algorithm>

namespace reversi {

Retry::Retry(Context& context, const coach::Review& review, const coach::Report& report, Color side, bool isOwn,
             int firstMove)
    : context_(context), isOwn_(isOwn), pass_(std::max(coach::kDefaultPasses, review.progress().pass) - 1) {
  const auto count = static_cast<int>(report.moves.size());
  for (int i = 0; i < count; ++i) {
    const int index = (std::max(0, firstMove - 1) + i) % count;
    const coach::MoveReport& move = report.moves[index];
    const auto exercise = coach::exerciseFrom(move);
    if (exercise && move.side() == side) errors_.push_back({index + 1, *exercise, *move.verdict->reason});
  }
  ask();
}

Message Retry::outcome() const {
  return Message("review.retry.done").with("found", found_).with("total", std::ssize(errors_));
}

void Retry::show(ReviewView& view) const {
  const Catalogue& text = context_.text;
  const auto& [number, exercise, reason] = errors_[index_];
  const Status status =
      question_->status(Message("review.retry.question").with("number", number).with("square", exercise.played.name()));
  view.board = question_->board();
  view.card = {
      .title = status.title,
      .corner = text(Message("review.retry.count").with("number", index_ + 1).with("total", std::ssize(errors_))),
      .detail = status.detail};
  if (question_->isSolved()) view.card.grade = coach::Grade::Best;
  view.retrying = true;
  view.retryAnswered = question_->isSolved() || question_->isRevealed();
  if (view.retryAnswered)
    view.card.notes.push_back(
        text(isOwn_ ? coach::spokenTo(exercise.position.toMove(), reason.sentence) : reason.sentence));
}

bool Retry::next() {
  if (index_ + 1 == std::ssize(errors_)) return false;
  ++index_;
  ask();
  return true;
}

void Retry::ask() {
  question_.emplace(context_, errors_[index_].exercise, pass_, [this](bool right) { found_ += right ? 1 : 0; });
}

}  // namespace reversi
