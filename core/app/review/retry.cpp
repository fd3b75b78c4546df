#include "app/review/retry.hpp"

#include <algorithm>

#include "app/view/better_move.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kCheckAgain = 2000;

}  // namespace

Retry::Retry(Context& context, const coach::Review& review, const coach::Report& report, Color side, bool isOwn,
             int firstMove)
    : context_(context), isOwn_(isOwn), pass_(std::max(coach::kDefaultPasses, review.progress().pass) - 1) {
  const auto count = static_cast<int>(report.moves.size());
  for (int i = 0; i < count; ++i) {
    const int index = (std::max(0, firstMove - 1) + i) % count;
    const coach::MoveReport& move = report.moves[index];
    if (!move.isError() || move.side() != side) continue;
    const auto problem = coach::Problem::fromMistake(move.position, move.move, move.analysis->best.moves.front());
    errors_.push_back({index + 1, move.move, problem});
  }
  run_.emplace(errors_.front().problem);
}

Message Retry::outcome() const {
  return Message("review.retry.done").with("found", found_).with("total", std::ssize(errors_));
}

void Retry::show(ReviewView& view) const {
  const Catalogue& text = context_.text;
  const auto& [number, played, problem] = errors_[index_];
  const Message task = Message("review.retry.question").with("number", number).with("square", played.name());
  const Status status = betterMoveStatus(*run_, task, isOwn_, text);
  view.board = betterMoveBoard(*run_, text);
  view.card = {
      .title = status.title,
      .corner = text(Message("review.retry.count").with("number", index_ + 1).with("total", std::ssize(errors_))),
      .detail = status.detail};
  if (run_->isSolved()) view.card.grade = coach::Grade::Best;
  view.retrying = true;
  view.retryAnswered = run_->isSolved() || run_->usedHint();
  const coach::Reason* reason = view.report->moves[number - 1].reason();
  if (view.retryAnswered && reason != nullptr) view.card.notes.push_back(coach::tell(reason->sentences, text));
}

void Retry::play(Square move) {
  run_->play(move);
  if (run_->state() == coach::ProblemRun::State::Checking) context_.playSound(Sound::Move);
  judge();
}

void Retry::revealAnswer() {
  if (run_->isSolved()) return;
  checking_ = {};
  run_->revealAnswer();
}

bool Retry::next() {
  checking_ = {};
  if (run_->isSolved() && run_->isFlawless()) ++found_;
  if (index_ + 1 == std::ssize(errors_)) return false;
  ++index_;
  run_.emplace(errors_[index_].problem);
  return true;
}

void Retry::judge() {
  if (run_->state() != coach::ProblemRun::State::Checking) {
    return context_.playSound(run_->isSolved() ? Sound::Win : Sound::Refused);
  }
  checking_ = context_.engines.search(run_->request(pass_), [this](const Reply& reply) {
    if (!reply.done) return;
    if (run_->accept(reply)) return judge();
    checking_ = context_.clock.after(kCheckAgain, [this] { judge(); });
  });
}

}  // namespace reversi
