#include "app/train/puzzle_drill.hpp"

#include <algorithm>

namespace reversi {
namespace {

using PuzzleState = coach::PuzzleRun::State;

}  // namespace

PuzzleDrill::PuzzleDrill(Context& context, TrainingStore& store, const coach::Puzzle& puzzle, int number)
    : Drill(context, store), puzzle_(puzzle), number_(number), run_(puzzle) {
  context.engines.warmUp({.position = puzzle.position});
}

DrillView PuzzleDrill::describe() const {
  const Catalogue& text = context_.text;
  DrillView view{.title = text(Message("train.puzzle.title").with("number", number_)),
                 .caption = text(describeKind(puzzle_.size(), puzzle_.difficulty)),
                 .board = viewBoard(run_.game(), run_.node(), run_.state() == PuzzleState::PlayerToMove)};
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  switch (run_.state()) {
    case PuzzleState::PlayerToMove:
    case PuzzleState::Thinking: describeTurn(view); break;
    case PuzzleState::Failed: describeFailure(view); break;
    case PuzzleState::Solved: describeWin(view); break;
  }
  if (run_.state() != PuzzleState::Solved) {
    view.offers.insert(view.offers.begin(), {DrillAction::Onward, "train.skip"});
  }
  return view;
}

void PuzzleDrill::describeTurn(DrillView& view) const {
  const Catalogue& text = context_.text;
  const bool playersTurn = run_.state() == PuzzleState::PlayerToMove;
  view.offers = {{.action = DrillAction::Hint, .label = "play.hint", .enabled = playersTurn}};
  if (run_.node() == GameTree::kRoot) {
    view.status = {text(Message("train.puzzle.task").with("color", colorLabel(run_.player()))),
                   text("train.puzzle.rules")};
  } else {
    view.status = {text(playersTurn ? "train.puzzle.stillWinning" : "train.checking"),
                   narrate(run_.game(), run_.node()), playersTurn ? Status::Tone::Good : Status::Tone::Plain};
  }
  if (showsHint_) {
    view.board.marks = {{run_.hint(), Mark::Kind::Best, "", text("square.best")}};
    view.status.title = text(Message("train.playThis").with("square", run_.hint().name()));
  }
}

void PuzzleDrill::describeFailure(DrillView& view) const {
  const Catalogue& text = context_.text;
  const Line& line = run_.refutation();
  const int deficit = -line.score.roundedDiscs();
  const std::string move = shown().move.name();
  view.board.marks = {{shown().move, Mark::Kind::Bad, "", text("train.square.wrong")}};
  markLine(view.board, line.moves);
  std::vector sentences{
      text(Message(deficit == 0 ? "train.puzzle.draws" : "train.puzzle.loses").with("count", deficit))};
  if (!line.moves.empty()) sentences.push_back(text("train.puzzle.refutation"));
  view.status = {text(Message("train.puzzle.failed").with("square", move)), text.sentences(sentences),
                 Status::Tone::Attention};
  view.offers = {{DrillAction::TakeBack, "train.takeBack", true}};
}

void PuzzleDrill::describeWin(DrillView& view) const {
  const Catalogue& text = context_.text;
  const Position& end = shown().position;
  const char* verdict = run_.failures() == 0 ? "train.puzzle.flawless" : "train.puzzle.solved";
  view.status = {text(Message("result.youWin")
                          .with("first", end.count(run_.player()))
                          .with("second", end.count(opposite(run_.player())))),
                 text(usedHint_ ? "train.puzzle.hinted" : verdict), Status::Tone::Good};
  view.offers = {{DrillAction::Restart, "train.again"}, {DrillAction::Onward, "train.puzzle.next", true}};
}

void PuzzleDrill::play(Square move) {
  run_.play(move);
  showsHint_ = false;
  noteMove();
}

void PuzzleDrill::perform(DrillAction action) {
  showsHint_ = action == DrillAction::Hint;
  usedHint_ = action != DrillAction::Restart && (usedHint_ || showsHint_);
  if (action == DrillAction::TakeBack) run_.takeBack();
  if (action == DrillAction::Restart) run_ = coach::PuzzleRun(puzzle_);
}

void PuzzleDrill::proceed() {
  const auto request = run_.request();
  if (!request) return;
  search(*request, [this](const Reply& reply) {
    // The defender waits until the last move has been seen.
    const Milliseconds pause = shown().position.toMove() == run_.player() ? 0 : pauseAfter(shown());
    const Milliseconds wait = std::max<Milliseconds>(0, movedAt_ + pause - context_.clock.now());
    timer_ = context_.clock.after(wait, [this, reply] { accept(reply); });
  });
}

void PuzzleDrill::accept(const Reply& reply) {
  const NodeId before = run_.node();
  if (!run_.accept(reply)) {
    searchAgainSoon();
    return;
  }
  if (run_.node() != before) noteMove();
  if (run_.state() == PuzzleState::Failed) context_.playSound(Sound::Refused);
  proceed();
}

void PuzzleDrill::noteMove() {
  movedAt_ = context_.clock.now();
  announce(shown());
  if (run_.state() != PuzzleState::Solved) return;
  context_.playSound(Sound::Win);
  if (!usedHint_) store_.progress.change([this](coach::Training& progress) { progress.markSolved(puzzle_.id); });
}

Message describeKind(int size, coach::Difficulty difficulty) {
  return Message("train.puzzle.kind").with("size", size).with("difficulty", coach::difficultyLabel(difficulty));
}

}  // namespace reversi
