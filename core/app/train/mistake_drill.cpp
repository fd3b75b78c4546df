#include "app/train/mistake_drill.hpp"

#include <algorithm>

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
                 {.action = DrillAction::Hint, .label = "train.showMe", .enabled = run().awaitsMove()}}};
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  if (!run().isSolved()) return view;

  const coach::Time wait = std::max<coach::Time>(1, puzzle_.waitFrom(store_.now()));
  const Message future = puzzle_.isLearnt() ? Message("train.errors.learnt")
                                            : Message("train.errors.returns").with("wait", describeWait(wait));
  view.status.detail = text.sentences({view.status.detail, text(future)});
  if (reason_) view.note = coach::tell(reason_->sentences, text);
  view.offers.back() = {DrillAction::Onward, store_.mistakesDue() > 0 ? "train.next" : "dialog.done", true};
  return view;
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
