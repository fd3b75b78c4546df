#include "app/train/error_drill.hpp"

#include <algorithm>

namespace reversi {

DrillView ErrorDrill::describe() const {
  const Catalogue& text = context_.text;
  DrillView view{
      .title = text("train.errors.title"),
      .caption = text(Message("train.errors.streak")
                          .with("number", record().streak)
                          .with("total", coach::PersonalPuzzle::kStreakToLearn)),
      .board = viewBoard(game_, stage_ == Stage::Asking ? GameTree::kRoot : tried_, stage_ == Stage::Asking),
      .offers = {{DrillAction::Dismiss, "train.errors.remove"},
                 {.action = DrillAction::Hint, .label = "train.showMe", .enabled = stage_ == Stage::Asking}}};
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  view.board.marks = {{exercise_.played, Mark::Kind::Bad, "", text("train.square.played")}};
  switch (stage_) {
    case Stage::Asking: describeQuestion(view); break;
    case Stage::Checking: view.status = {text("train.checking"), narrate(game_, tried_)}; break;
    case Stage::Solved: describeSolution(view); break;
  }
  return view;
}

void ErrorDrill::describeQuestion(DrillView& view) const {
  const Catalogue& text = context_.text;
  view.status = {text(Message("status.toMove").with("color", colorLabel(exercise_.position.toMove()))),
                 text(Message("train.errors.task").with("square", exercise_.played.name()))};
  if (revealed_) {
    view.board.marks.push_back({exercise_.best, Mark::Kind::Best, "", text("square.best")});
    view.status.title = text(Message("train.playThis").with("square", exercise_.best.name()));
  }
  if (tried_ != GameTree::kRoot) {
    const Square move = game_[tried_].move;
    view.board.marks.push_back({move, Mark::Kind::Bad, "", text("train.square.wrong")});
    view.status = {text(Message("train.notThat").with("square", move.name())),
                   text(move == exercise_.played ? "train.errors.same" : "train.errors.wrong"),
                   Status::Tone::Attention};
  }
}

void ErrorDrill::describeSolution(DrillView& view) const {
  const Catalogue& text = context_.text;
  const Square move = game_[tried_].move;
  const coach::PersonalPuzzle& puzzle = record();
  const Message praise = Message(move == exercise_.best ? "train.errors.best" : "train.errors.good")
                             .with("square", move.name())
                             .with("best", exercise_.best.name());
  const Message future = puzzle.isLearnt()
                             ? Message("train.errors.learnt")
                             : Message("train.errors.returns")
                                   .with("wait", describeWait(std::max<coach::Time>(1, puzzle.due - store_.now())));
  view.status = {text("train.right"), text.sentences({text(praise), text(future)}), Status::Tone::Good};
  if (reason_) view.note = text(*reason_);
  view.offers.back() = store_.progress().dueCount(store_.now()) > 0
                           ? DrillOffer{DrillAction::NextError, "train.next", true}
                           : DrillOffer{DrillAction::ToMenu, "dialog.done", true};
}

void ErrorDrill::play(Square move) {
  tried_ = *game_.play(GameTree::kRoot, move);
  stage_ = Stage::Checking;
  const auto right = coach::solves(exercise_, move);
  if (right != false) context_.playSound(Sound::Move);
  if (right) judge(*right);
}

void ErrorDrill::perform(DrillAction action) {
  if (action == DrillAction::Dismiss) {
    store_.change([this](coach::Training& progress) { progress.dismiss(exercise_.position, store_.now()); });
    return;
  }
  revealed_ = true;
  tried_ = GameTree::kRoot;
  recordAnswer(false);
}

void ErrorDrill::proceed() {
  if (stage_ == Stage::Asking || reason_) return;
  // Once the puzzle is solved, the same kind of search explains the error.
  const Square move = stage_ == Stage::Checking ? game_[tried_].move : exercise_.played;
  search(coach::analysisRequest(0, exercise_.position, move), [this, move](const Reply& reply) {
    const auto analysis = coach::analysisOf(exercise_.position, move, reply);
    if (!analysis) {
      searchAgainSoon();
    } else if (stage_ == Stage::Checking) {
      judge(*coach::solves(exercise_, move, analysis));
      proceed();
    } else if (const auto reason = coach::verdictOn(exercise_.position, *analysis).reason) {
      reason_ = reason->sentence;
    }
  });
}

void ErrorDrill::judge(bool right) {
  stage_ = right ? Stage::Solved : Stage::Asking;
  context_.playSound(right ? Sound::Win : Sound::Refused);
  recordAnswer(right);
}

void ErrorDrill::recordAnswer(bool right) {
  if (std::exchange(answered_, true)) return;
  store_.change([&](coach::Training& progress) { progress.recordAttempt(exercise_.position, right, store_.now()); });
}

const coach::PersonalPuzzle& ErrorDrill::record() const {
  // Progress only ever gains puzzles, so this one is always there.
  return *std::ranges::find_if(store_.progress().personalPuzzles(), [this](const coach::PersonalPuzzle& puzzle) {
    return puzzle.exercise.position == exercise_.position;
  });
}

}  // namespace reversi
