#include "app/train/error_drill.hpp"

#include <algorithm>

namespace reversi {

ErrorDrill::ErrorDrill(Context& context, TrainingStore& store, const coach::Exercise& exercise)
    : Drill(context, store), question_(context, exercise, coach::kDefaultPasses - 1, [this](bool right) {
        const Position& position = question_.exercise().position;
        store_.progress.change(
            [&](coach::Training& progress) { progress.recordAttempt(position, right, store_.now()); });
      }) {}

DrillView ErrorDrill::describe() const {
  const Catalogue& text = context_.text;
  DrillView view{
      .title = text("train.errors.title"),
      .caption = text(Message("train.errors.streak")
                          .with("number", record().streak)
                          .with("total", coach::PersonalPuzzle::kStreakToLearn)),
      .board = question_.board(),
      .status = question_.status(Message("train.errors.task").with("square", question_.exercise().played.name())),
      .offers = {{DrillAction::Dismiss, "train.errors.remove"},
                 {.action = DrillAction::Hint, .label = "train.showMe", .enabled = question_.isAsking()}}};
  if (question_.isSolved()) describeSolution(view);
  return view;
}

void ErrorDrill::describeSolution(DrillView& view) const {
  const Catalogue& text = context_.text;
  const coach::PersonalPuzzle& puzzle = record();
  const Message future = puzzle.isLearnt()
                             ? Message("train.errors.learnt")
                             : Message("train.errors.returns")
                                   .with("wait", describeWait(std::max<coach::Time>(1, puzzle.due - store_.now())));
  view.status.detail = text.sentences({view.status.detail, text(future)});
  if (reason_) view.note = text(*reason_);
  view.offers.back() = store_.progress->dueCount(store_.now()) > 0
                           ? DrillOffer{DrillAction::Onward, "train.next", true}
                           : DrillOffer{DrillAction::Onward, "dialog.done", true};
}

void ErrorDrill::play(Square move) { question_.attempt(move); }

void ErrorDrill::perform(DrillAction action) {
  if (action != DrillAction::Dismiss) return question_.reveal();
  store_.progress.change(
      [this](coach::Training& progress) { progress.dismiss(question_.exercise().position, store_.now()); });
}

void ErrorDrill::proceed() {
  // Once an answer has been given, a search of the error itself gives its reason.
  if (question_.isAsking() || reason_) return;
  const coach::Exercise& exercise = question_.exercise();
  search(coach::analysisRequest(exercise.position, exercise.played), [this, &exercise](const Reply& reply) {
    const auto analysis = coach::analysisOf(exercise.position, exercise.played, reply);
    if (!analysis) return searchAgainSoon();
    if (const auto reason = coach::verdictOn(exercise.position, *analysis).reason) reason_ = reason->sentence;
  });
}

const coach::PersonalPuzzle& ErrorDrill::record() const {
  // Progress only ever gains puzzles, so this one is always there.
  return *std::ranges::find_if(store_.progress->personalPuzzles(), [this](const coach::PersonalPuzzle& puzzle) {
    return puzzle.exercise.position == question_.exercise().position;
  });
}

}  // namespace reversi
