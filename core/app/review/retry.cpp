#include "app/review/retry.hpp"

#include <algorithm>

#include "app/review/review_marks.hpp"

namespace reversi {

Retry::Retry(Context& context, const coach::Review& review, const coach::Report& report, Color side, int firstMove)
    : context_(context), pass_(std::max(coach::kDefaultPasses, review.progress().pass) - 1) {
  const auto count = static_cast<int>(report.moves.size());
  for (int i = 0; i < count; ++i) {
    const int index = (std::max(0, firstMove - 1) + i) % count;
    const coach::MoveReport& move = report.moves[index];
    const auto exercise = coach::exerciseFrom(move);
    if (exercise && move.side() == side) errors_.push_back({index + 1, *exercise, *move.verdict->reason});
  }
}

Message Retry::outcome() const {
  return Message("review.retry.done").with("found", found_).with("total", std::ssize(errors_));
}

void Retry::show(ReviewView& view) const {
  const Catalogue& text = context_.text;
  const auto& [number, exercise, reason] = errors_[index_];
  const Position& position = exercise.position;
  const auto say = [&](const char* key, Square square) {
    return text(Message(key).with("square", square.name()).with("best", exercise.best.name()).with("number", number));
  };
  ReviewCard& card = view.card;
  card.title = text(Message("review.retry.title").with("color", colorLabel(position.toMove())));
  card.corner = text(
      Message("review.retry.count").with("number", static_cast<int>(index_) + 1).with("total", std::ssize(errors_)));
  card.detail = say("review.retry.question", exercise.played);
  view.board = viewBoard(position, !isAnswered());

  switch (state_) {
    case State::Asking: break;
    case State::Checking: card.detail = say("review.retry.checking", answer_); break;
    case State::Missed: card.detail = say("review.retry.wrong", answer_); break;
    case State::Solved:
      card.title = text("review.retry.right");
      card.grade = coach::Grade::Best;
      card.detail = say(answer_ == exercise.best ? "review.retry.isBest" : "review.retry.isGood", answer_);
      view.board.position = position.after(answer_);
      view.board.lastMove = answer_;
      view.board.lastFlips = position.flips(answer_);
      view.board.marks.push_back({answer_, Mark::Kind::Good});
      break;
    case State::Revealed:
      card.title = say("review.retry.answer", exercise.best);
      markBestLine(view.board, reason.better, text);
      break;
  }
  if (state_ == State::Checking || state_ == State::Missed) view.board.marks.push_back({answer_, Mark::Kind::Note});
  if (isAnswered()) card.notes.push_back(text(reason.sentence));
  view.board.marks.push_back({exercise.played, Mark::Kind::Bad, "", text("review.mark.played")});
}

std::optional<Illegal> Retry::attempt(Square move) {
  const coach::Exercise& exercise = errors_[index_].exercise;
  if (isAnswered()) return std::nullopt;
  if (const auto illegal = exercise.position.whyIllegal(move)) return illegal;
  interrupt();
  answer_ = move;
  if (const auto known = coach::solves(exercise, move)) {
    settle(*known);
    return std::nullopt;
  }
  state_ = State::Checking;
  const Request request = coach::analysisRequest(exercise.position, move, pass_);
  check_ = context_.engines.search(request, [this, &exercise](const Reply& reply) {
    if (!reply.done) return;
    const auto solved = coach::solves(exercise, answer_, coach::analysisOf(exercise.position, answer_, reply));
    state_ = State::Asking;
    if (solved) settle(*solved);
  });
  return std::nullopt;
}

void Retry::reveal() {
  interrupt();
  if (!isAnswered()) state_ = State::Revealed;
}

bool Retry::next() {
  interrupt();
  if (index_ + 1 == errors_.size()) return false;
  ++index_;
  state_ = State::Asking;
  firstTry_ = true;
  return true;
}

void Retry::interrupt() {
  check_ = {};
  if (state_ == State::Checking) state_ = State::Asking;
}

void Retry::settle(bool solved) {
  state_ = solved ? State::Solved : State::Missed;
  if (std::exchange(firstTry_, false) && solved) ++found_;
  context_.playSound(solved ? Sound::Move : Sound::Refused);
}

}  // namespace reversi
