#include "app/review/review_session.hpp"

#include <algorithm>

#include "app/review/review_marks.hpp"
#include "notation/move_text.hpp"

namespace reversi {

ReviewSession::ReviewSession(Context& context, Library& library, PlayController& play, TrainController& trainer,
                             KeptGame game)
    : context_(context),
      library_(library),
      play_(play),
      trainer_(trainer),
      game_(std::move(game)),
      reviewer_(context, game_,
                [this] {
                  unsaved_ = true;
                  reviewChanged();
                }),
      live_(context) {
  if (const auto side = game_.soleHuman()) learners_[*side] = true;
}

ReviewView ReviewSession::view() const {
  const Catalogue& text = context_.text;
  ReviewView view = viewReview(game_, reviewer_, live_, showsBest_, text);
  if (retry_) {
    view.card = {};
    retry_->show(view);
  } else if (editor_) {
    view.board = viewBoard(editor_->position(), false);
    view.card = {.title = text("review.editor"),
                 .detail = text(editor_->isPlayable() ? "review.editor.help" : "review.editor.dead")};
    view.players = {{text("color.black")}, {text("color.white")}};
  }
  const Position& position = view.board.position;
  for (const Color side : kColors) {
    view.players[side].discs = position.count(side);
    view.players[side].toMove = position.toMove() == side && (editor_ || !position.isOver());
  }
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  applyOptions(view.board, options, text);

  const auto trouble = context_.engines.trouble();
  view.engineTrouble = trouble.has_value();
  for (const auto* message : {&reviewer_.review().error(), &trouble, &refusal_}) {
    if (*message) view.card.detail = text(**message);
  }
  return view;
}

void ReviewSession::place(Square square) {
  refusal_.reset();
  if (editor_) {
    editor_->touch(square);
  } else if (retry_) {
    if (const auto illegal = retry_->attempt(square)) refuse(*illegal, square);
  } else {
    const NodeId from = showsBest_ && view().showsBest ? game_.shown().parent : game_.cursor;
    if (const auto illegal = game_.tree()[from].position.whyIllegal(square)) {
      refuse(*illegal, square);
      return;
    }
    const NodeId end = game_.end();
    game_.cursor = from;
    game_.play(square);
    context_.playSound(game_.shown().passFollows ? Sound::Pass : Sound::Move);
    treeChanged(end);
  }
}

void ReviewSession::step(int moves) {
  if (retry_ || editor_) return;
  game_.step(moves);
  cursorMoved();
}

void ReviewSession::jumpTo(NodeId node) {
  retry_.reset();
  editor_.reset();
  game_.cursor = node;
  cursorMoved();
}

void ReviewSession::nextError() {
  if (retry_ || editor_) return;
  const auto& moves = reviewer_.report().moves;
  const auto from = static_cast<std::size_t>(view().gameMoves);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::size_t index = (from + i) % moves.size();
    if (!moves[index].isError()) continue;
    jumpToMove(static_cast<int>(index) + 1);
    return;
  }
}

void ReviewSession::showTurningPoint() {
  if (const auto index = reviewer_.report().turningPoint) jumpToMove(*index + 1);
}

void ReviewSession::leaveVariation() {
  if (const auto start = game_.variationStart()) jumpTo(game_.tree()[*start].parent);
}

void ReviewSession::promoteVariation() {
  if (!game_.variationStart()) return;
  if (game_.isOfRecord()) context_.notices.inform(Message("review.variation.copied"));
  const NodeId end = game_.end();
  game_.promoteVariation(context_.text);
  learners_ = {};
  treeChanged(end);
}

void ReviewSession::deleteVariation() {
  if (!game_.variationStart()) return;
  const auto undo = [session = weak_from_this(), before = game_.tree()] {
    const auto self = session.lock();
    if (!self) return;
    const NodeId end = self->game_.end();
    self->game_.graft(before);
    self->treeChanged(end);
  };
  context_.notices.inform(Message("review.variation.deleted"), NoticeAction{Message("play.undo"), undo});
  game_.removeVariation();
  treeChanged(game_.end());
}

void ReviewSession::playOn(Color side, Level opponent) {
  if (game_.shown().position.isOver()) return;
  Game game{.tree = GameTree(game_.tree().start()), .givenMoves = game_.shown().number};
  for (const Square move : game_.tree().movesTo(game_.cursor)) game.cursor = *game.tree.play(game.cursor, move);
  game.players[opposite(side)].level = opponent;
  play_.offer(std::move(game));
}

void ReviewSession::startReview() {
  reviewer_.start();
  reviewChanged();
}

void ReviewSession::stopReview() {
  unsaved_ = unsaved_ || reviewer_.state() == Reviewer::State::Running;
  reviewer_.stop();
  reviewChanged();
}

void ReviewSession::deepenReview() {
  reviewer_.deepen();
  reviewChanged();
}

void ReviewSession::startRetry(Color side) {
  const ReviewView before = view();
  if (std::ranges::find(before.retrySides, side) == before.retrySides.end()) return;
  editor_.reset();
  retry_.emplace(context_, reviewer_.review(), reviewer_.report(), side, before.gameMoves);
  learners_[side] = true;
  game_.cursor = game_.nodeAt(retry_->moveNumber());
  cursorMoved();
  reviewChanged();
}

void ReviewSession::nextRetry() {
  if (!retry_) return;
  if (retry_->next()) {
    game_.cursor = game_.nodeAt(retry_->moveNumber());
    cursorMoved();
  } else {
    context_.notices.inform(retry_->outcome());
    backToGame();
  }
}

void ReviewSession::startEditing() {
  retry_.reset();
  editor_.emplace(game_.shown().position);
  cursorMoved();
}

void ReviewSession::backToGame() { jumpTo(game_.cursor); }

void ReviewSession::takeStoredCopy(const std::optional<KeptGame>& stored) {
  awaitsStoredCopy_ = false;
  if (stored && game_.isOfRecord()) {
    game_.graft(stored->record.game);
    game_.setDate(stored->record.date);
    reviewer_.restore(stored->review);
  }
  reviewChanged();
}

void ReviewSession::store() {
  // A position without a move is not yet a game.
  if (!unsaved_ || awaitsStoredCopy_ || game_.end() == GameTree::kRoot) return;
  unsaved_ = false;
  KeptGame kept = game_.toKeep();
  if (reviewer_.state() != Reviewer::State::Unasked) kept.review = reviewer_.review().save();
  library_.keep(kept);
  game_.setId(kept.id);
}

void ReviewSession::followTab() {
  if (retry_) retry_->interrupt();
  unsaved_ = unsaved_ || (context_.tab() != Tab::Review && reviewer_.state() == Reviewer::State::Running);
  store();
  updateLiveAnalysis();
  reviewer_.dispatch();
}

void ReviewSession::cursorMoved() {
  refusal_.reset();
  showsBest_ = false;
  updateLiveAnalysis();
}

void ReviewSession::treeChanged(NodeId formerEnd) {
  if (game_.end() != formerEnd) reviewer_.follow(game_);
  unsaved_ = true;
  store();
  cursorMoved();
}

void ReviewSession::reviewChanged() {
  store();
  for (const Color side : kColors) {
    if (learners_[side] && reviewer_.state() == Reviewer::State::Finished) trainer_.learnFrom(reviewer_.review(), side);
  }
  updateLiveAnalysis();
}

void ReviewSession::updateLiveAnalysis() {
  LiveAnalysis::Question question;
  if (context_.tab() == Tab::Review && !retry_ && !editor_) {
    const auto& node = game_.shown();
    if (game_.variationStart()) question.tried = {game_.tree()[node.parent].position, node.move};
    // An unreviewed game may still be in play, and a running review needs the workers.
    if (question.tried || reviewer_.state() == Reviewer::State::Finished) question.position = node.position;
  }
  live_.ask(question);
}

void ReviewSession::refuse(Illegal reason, Square square) {
  refusal_ = explain(reason, square);
  context_.playSound(Sound::Refused);
}

}  // namespace reversi
