#include "app/train/problem_drill.hpp"

#include <algorithm>

#include "app/train/clue.hpp"
#include "app/train/daily.hpp"
#include "coach/review/grading.hpp"

namespace reversi {
namespace {

using RunState = coach::ProblemRun::State;
using Goal = coach::Problem::Goal;

/// A best line's refutation is an estimate, so only its first moves are numbered.
constexpr std::size_t kEstimatedMovesShown = 3;

Message describeCost(const coach::ProblemRun& run) {
  if (!run.refutation()) {
    return Message(run.check()->isProof() ? "train.problem.costsAtLeast" : "train.problem.trails")
        .with("count", run.check()->lead);
  }
  const coach::Analysis& analysis = *run.refutation();
  if (run.problem().goal == Goal::Win) {
    const int deficit = -analysis.played.score.roundedDiscs();
    return Message(deficit == 0 ? "train.puzzle.draws" : "train.puzzle.loses").with("count", deficit);
  }
  return Message(analysis.exact() ? "train.problem.costs" : "train.problem.costsAbout")
      .with("count", coach::discsLost(analysis.best.score, analysis.played.score));
}

Status describeWin(const coach::ProblemRun& run, const Catalogue& text) {
  const Position& end = run.game()[run.node()].position;
  const Message score =
      Message("result.youWin").with("first", end.count(run.player())).with("second", end.count(opposite(run.player())));
  const char* unaided = run.isFlawless() ? "train.puzzle.flawless" : "train.puzzle.solved";
  return {text(score), text(run.usedHint() ? "train.puzzle.hinted" : unaided), Status::Tone::Good};
}

}  // namespace

DrillView ProblemDrill::describeRun() const {
  const Catalogue& text = context_.text;
  DrillView view{.board = viewBoard(run_.game(), run_.node(), run_.awaitsMove()),
                 .offers = {hintOffer(run_.help(), run_.awaitsMove())}};
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  switch (run_.state()) {
    case RunState::Asking: describeQuestion(view); break;
    case RunState::Checking:
    case RunState::Showing:
      view.status = {text("train.checking"), narrate(run_.game(), run_.node())};
      // The defender's reply is part of checking a win, so only a best line is praised here.
      if (run_.state() == RunState::Showing && run_.problem().goal == Goal::BestLine) {
        view.status = {text("train.right"), view.status.detail, Status::Tone::Good};
      }
      break;
    case RunState::Refuted: describeRefutation(view); break;
    case RunState::Sidetracked:
      view.status = {text(Message("train.problem.alsoGood").with("square", view.board.lastMove->name())),
                     text("train.problem.another")};
      view.offers = {{DrillAction::TakeBack, "train.takeBack", true}};
      break;
    case RunState::Solved: describeSolution(view); break;
  }
  return view;
}

void ProblemDrill::describeQuestion(DrillView& view) const {
  const Catalogue& text = context_.text;
  if (run_.node() == GameTree::kRoot) {
    view.status = {text(describeTask(run_.problem())),
                   text(run_.problem().goal == Goal::Win ? "train.puzzle.rules" : "train.problem.rules")};
  } else {
    view.status = {text("train.puzzle.stillWinning"), narrate(run_.game(), run_.node()), Status::Tone::Good};
  }
  if (run_.help() == coach::Help::Clue) showClue(view, run_, text);
  if (run_.help() != coach::Help::Answer) return;
  view.board.marks = {{run_.answer(), Mark::Kind::Best, "", text("square.best")}};
  view.status.title = text(Message("train.playThis").with("square", run_.answer().name()));
  if (run_.node() == GameTree::kRoot && run_.problem().goal == Goal::BestLine) view.status.detail.clear();
}

void ProblemDrill::describeRefutation(DrillView& view) const {
  const Catalogue& text = context_.text;
  const Square move = run_.game()[run_.node()].move;
  std::vector<Square> replies;
  if (const auto& refutation = run_.refutation()) {
    replies.assign(refutation->played.moves.begin() + 1, refutation->played.moves.end());
  }
  std::vector<Message> sentences;
  const char* title = "train.puzzle.failed";
  if (run_.problem().goal == Goal::BestLine) {
    title = "train.notThat";
    if (explanation_) sentences = explanation_->sentences;
    replies.resize(std::min(replies.size(), kEstimatedMovesShown));
    view.board.lastFlips = {};
  }
  sentences.push_back(describeCost(run_));
  if (!replies.empty()) sentences.emplace_back("train.puzzle.refutation");
  view.status = {text(Message(title).with("square", move.name())), coach::tell(sentences, text),
                 Status::Tone::Attention};
  view.board.marks = {{move, Mark::Kind::Bad, "", text("train.square.wrong")}};
  markLine(view.board, replies);
  view.offers = {{DrillAction::TakeBack, "train.takeBack", true}};
}

void ProblemDrill::describeSolution(DrillView& view) const {
  const Catalogue& text = context_.text;
  view.offers = {{DrillAction::Restart, "train.again"}};
  if (run_.problem().goal == Goal::Win) {
    view.status = describeWin(run_, text);
    return;
  }
  const Explanation explanation = explanation_.value_or(Explanation());
  view.status = {text(describeResult(run_.turns())), coach::tell(explanation.sentences, text), Status::Tone::Good};
  view.board.lastFlips = {};
  for (const Square square : explanation.marks) {
    view.board.marks.push_back({square, Mark::Kind::Note, "", text("train.square.marked")});
  }
}

void ProblemDrill::offerOnward(DrillView& view, const char* label) const {
  if (run_.isSolved()) {
    view.offers.push_back({DrillAction::Onward, label, true});
  } else {
    view.offers.insert(view.offers.begin(), {DrillAction::Onward, "train.skip"});
  }
}

void ProblemDrill::tickOffIfSolvedUnaided() {
  if (run_.isSolved() && !run_.usedHint()) store_.markSolved(run_.problem().id);
}

void ProblemDrill::play(Square move) {
  run_.play(move);
  announceMove();
  finishStep();
}

void ProblemDrill::perform(DrillAction action) {
  if (action == DrillAction::Hint) run_.takeHint();
  if (action == DrillAction::TakeBack) run_.takeBack();
  if (action == DrillAction::Restart) startOver(run_.problem());
  record();
}

void ProblemDrill::proceed() {
  if (run_.needsSearch()) {
    search(run_.request(), [this](const Reply& reply) {
      const bool wasRefuted = run_.state() == RunState::Refuted;
      if (!run_.accept(reply)) return searchAgainSoon();
      if (!wasRefuted) finishStep();
      proceed();
    });
  } else if (run_.state() == RunState::Showing) {
    timer_ = context_.clock.after(pauseAfter(run_.game()[run_.node()]), [this] {
      run_.advance();
      announceMove();
      finishStep();
      proceed();
    });
  } else if (const auto request = explanation_ ? std::nullopt : reasonRequestOf(run_)) {
    search(*request, [this](const Reply& reply) {
      const auto reason = coach::reasonIn(reply);
      if (!reason) return searchAgainSoon();
      explanation_ = run_.isSolved() ? explainSolution(run_, *reason) : explainRefutation(run_, *reason, context_.text);
    });
  }
}

void ProblemDrill::announceMove() {
  // A try at a better move may leave the board at once, so a pass after it gets no banner.
  if (run_.problem().goal != Goal::BetterMove) return announce(run_.game()[run_.node()]);
  if (run_.state() == RunState::Checking) context_.playSound(Sound::Move);
}

void ProblemDrill::finishStep() {
  explanation_.reset();
  if (run_.state() == RunState::Refuted) context_.playSound(Sound::Refused);
  if (run_.isSolved()) context_.playSound(Sound::Win);
  record();
}

Message describeTask(const coach::Problem& problem) {
  return Message(problem.isOnlyWin ? "train.puzzle.task" : "train.problem.task")
      .with("color", colorLabel(problem.position.toMove()));
}

}  // namespace reversi
