#include "app/train/mistake_drill.hpp"

#include <algorithm>

#include "app/train/clue.hpp"
#include "app/view/better_move.hpp"

namespace reversi {

DrillView MistakeDrill::describe() const {
  const Catalogue& text = context_.text;
  const Message task = Message(puzzle_.isOwn ? "train.errors.task" : "train.errors.taskOfAnyone")
                           .with("color", colorLabel(run().player()))
                           .with("square", puzzle_.played.name());
  DrillView view{
      .title = text("train.errors.title"),
      .caption = text(
          Message("train.errors.streak").with("number", puzzle_.streak).with("total", coach::Schedule::kStreakToLearn)),
      .board = betterMoveBoard(run(), text),
      .status = betterMoveStatus(run(), task, puzzle_.isOwn, text),
      .offers = {{DrillAction::Dismiss, "train.errors.remove"},
                 hintOffer(run().help(), run().awaitsMove() && !recheck_)}};
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  if (recheck_) describeRecheck(view);
  if (run().state() == coach::ProblemRun::State::Asking && run().help() == coach::Help::Clue) {
    view.note = view.status.detail;
    showClue(view, run(), text);
  }
  if (!run().isSolved()) return view;

  const coach::Time wait = std::max<coach::Time>(1, puzzle_.waitFrom(store_.now()));
  const Message future = puzzle_.isLearnt() ? Message("train.errors.learnt")
                                            : Message("train.errors.returns").with("wait", describeWait(wait));
  view.status.detail = text.sentences({view.status.detail, text(future)});
  if (reason_) view.note = coach::tell(reason_->sentences, text);
  view.offers.back() = {DrillAction::Onward, store_.mistakesDue() > 0 ? "train.next" : "dialog.done", true};
  return view;
}

void MistakeDrill::describeRecheck(DrillView& view) const {
  const Catalogue& text = context_.text;
  view.board.moves.clear();
  view.status = {text("train.checking"), text("train.errors.rechecking")};
  if (!recheck_->isSolved()) return;
  view.board.marks = {{puzzle_.played, Mark::Kind::Good, "", text("train.square.played")}};
  view.status = {text("train.errors.cleared"),
                 text(Message("train.errors.clearedWhy").with("square", puzzle_.played.name())), Status::Tone::Good};
  view.offers = {{DrillAction::Onward, store_.mistakesDue() > 0 ? "train.next" : "dialog.done", true}};
}

void MistakeDrill::goOnRechecking() {
  if (!recheck_->needsSearch()) return;
  search(recheck_->request(), [this](const Reply& reply) {
    if (!recheck_->accept(reply)) return searchAgainSoon();
    if (recheck_->isSolved()) return store_.removeMistake(puzzle_);
    if (recheck_->needsSearch()) return goOnRechecking();
    puzzle_ = store_.confirmMistake(puzzle_, recheck_->refutation()->best.moves.front());
    recheck_.reset();
    startOver(puzzle_.problem());
  });
}

void MistakeDrill::record() {
  if (isRecorded_ || !run().isFirstTryOver()) return;
  isRecorded_ = true;
  puzzle_ = store_.recordMistakeAnswer(puzzle_, run().isFlawless());
}

void MistakeDrill::perform(DrillAction action) {
  if (action != DrillAction::Dismiss) return ProblemDrill::perform(action);
  store_.removeMistake(puzzle_);
}

void MistakeDrill::proceed() {
  if (recheck_) return goOnRechecking();
  if (!run().isSolved()) return ProblemDrill::proceed();
  if (reason_) return;
  // Only the two moves are stored, so the reason takes a search.
  search(coach::analysisRequest(puzzle_.position, puzzle_.played), [this](const Reply& reply) {
    const auto analysis = coach::analysisOf(puzzle_.position, puzzle_.played, reply);
    if (!analysis) return searchAgainSoon();
    search(coach::reasonRequest(puzzle_.position, *analysis), [this](const Reply& answer) {
      reason_ = coach::reasonIn(answer);
      if (!reason_) searchAgainSoon();
    });
  });
}

}  // namespace reversi
