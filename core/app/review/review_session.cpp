#include "app/review/review_session.hpp"

#include <algorithm>

#include "app/review/review_marks.hpp"
#include "app/review/review_words.hpp"
#include "notation/limits.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

constexpr const char* kVariationDeleted = "review.variation.deleted";

}  // namespace

ReviewSession::ReviewSession(Context& context, const ShownGame& shown, Learn learn)
    : context_(context),
      shown_(shown),
      open_(*shown),
      learn_(std::move(learn)),
      reviewer_(context, open_, [this] { reviewChanged(); }),
      live_(context) {
  if (const auto side = game().ownSide()) learners_[*side] = true;
  cursorMoved();
}

ReviewSession::~ReviewSession() { context_.notices.withdraw(kVariationDeleted); }

ReviewView ReviewSession::view() const {
  const Catalogue& text = context_.text;
  ReviewView view = viewReview(open_, reviewer_, live_, text);
  if (walkthrough_) {
    walkthrough_->show(view, game().ownSide());
  } else if (retry_) {
    retry_->show(view);
  } else if (editor_) {
    view.editing = true;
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
  view.board.showLegalMoves = view.board.showLegalMoves && context_.settings().showLegalMoves;
  if (options.numbers && !editor_) markMoveNumbers(view.board, game().tree, open_.cursor);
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
  if (editor_) return editor_->touch(square);
  if (retry_ && !retry_->run().awaitsMove()) return;
  const ReviewView shown = view();
  if (const auto illegal = shown.board.position.whyIllegal(square)) {
    // The gold spot beside an error belongs to the position before it. Where it is also a legal reply, a tap plays
    // that.
    const bool isGoldSpot =
        square == shown.better && shown.canExplain && !shown.inVariation && !retry_ && !walkthrough_;
    return isGoldSpot ? showLine(true) : refuse(explain(*illegal, square));
  }
  if (retry_) return retry_->play(square);
  if (!walkthrough_) return play(open_.cursor, {square});
  std::vector<Square> moves = walkthrough_->shownMoves();
  moves.push_back(square);
  play(open_.shown().parent, moves);
}

void ReviewSession::step(int moves) {
  if (retry_ || editor_) return;
  for (; moves < 0; ++moves) open_.cursor = open_.shown().parent;
  const NodeId last = game().lineEnd(open_.cursor);
  for (; moves > 0 && open_.cursor != last; --moves) open_.cursor = open_.shown().children.front();
  cursorMoved();
}

void ReviewSession::jumpTo(NodeId node) {
  retry_.reset();
  editor_.reset();
  open_.cursor = node;
  cursorMoved();
}

void ReviewSession::nextError() {
  if (retry_ || editor_) return;
  const auto& moves = reviewer_.report().moves;
  const auto from = static_cast<std::size_t>(view().gameMoves);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::size_t index = (from + i) % moves.size();
    if (moves[index].isError()) return jumpToMove(static_cast<int>(index) + 1);
  }
}

void ReviewSession::showTurningPoint() {
  if (const auto index = reviewer_.report().turningPoint) showMoment(*index + 1);
}

void ReviewSession::showWhy() {
  const coach::MoveReport* move = shownMoveOf(open_, reviewer_, live_);
  if (move != nullptr && move->reason() != nullptr) showLine(move->reason()->missed);
}

void ReviewSession::askWhy() {
  if (open_.cursor != GameTree::kRoot && game().isPlayed(open_.cursor)) reviewer_.askWhy(open_.shown().number);
}

void ReviewSession::showLine(bool better) {
  const coach::MoveReport* move = shownMoveOf(open_, reviewer_, live_);
  if (retry_ || editor_ || move == nullptr || !move->verdict) return;
  refusal_.reset();
  walkthrough_.emplace(context_, *move, open_.shown().number, better);
}

void ReviewSession::stepLine(int moves) {
  refusal_.reset();
  if (walkthrough_) walkthrough_->step(moves);
}

void ReviewSession::showMoment(int number) {
  jumpToMove(number);
  showWhy();
}

void ReviewSession::stepMoment(int direction) {
  const ReviewView before = view();
  int next = 0;
  for (const KeyMoment& moment : before.moments) {
    const bool liesThatWay = direction * (moment.number - before.gameMoves) > 0;
    if (liesThatWay && (next == 0 || direction < 0)) next = moment.number;
  }
  showMoment(next);
}

void ReviewSession::leaveVariation() {
  if (const auto start = game().departure(open_.cursor)) jumpTo(game().tree[*start].parent);
}

void ReviewSession::promoteVariation() {
  change([this](Game& edited) { edited.endAt(edited.lineEnd(open_.cursor)); });
}

void ReviewSession::deleteVariation() {
  if (game().isPlayed(open_.cursor)) return;
  const GameTree& tree = game().tree;
  NodeId first = open_.cursor;
  while (tree[first].parent != game().end && tree[tree[first].parent].children.front() == first) {
    first = tree[first].parent;
  }
  // One Undo serves all the deletions since its notice came up.
  if (!context_.notices.shows(kVariationDeleted)) deleted_ = tree;
  deleted_->graft(tree);
  const auto undo = [this] { change([this](Game& edited) { edited.tree.graft(*deleted_); }); };
  context_.notices.inform(Message(kVariationDeleted), NoticeAction{Message("play.undo"), undo});
  open_.cursor = tree[first].parent;
  change([first](Game& edited) { edited.tree.remove(first); });
}

void ReviewSession::saveNotes(const GameNotes& notes) {
  change([&](Game& edited) { notes.applyTo(edited, open_.cursor); });
}

void ReviewSession::wantValues(bool wanted) {
  if (wanted == valuesWanted_) return;
  valuesWanted_ = wanted;
  if (wanted) noteHelp();
  updateLiveAnalysis();
}

void ReviewSession::startReview() {
  noteHelp();
  reviewer_.start();
  reviewChanged();
}

void ReviewSession::stopReview() {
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
  retry_.emplace(context_, reviewer_.review(), reviewer_.report(), side, game().ownSide() == side, before.gameMoves);
  learners_[side] = true;
  open_.cursor = game().nodeAt(retry_->moveNumber());
  cursorMoved();
  reviewChanged();
}

void ReviewSession::revealAnswer() {
  if (retry_) retry_->revealAnswer();
}

void ReviewSession::nextRetry() {
  if (!retry_) return;
  if (!retry_->next()) {
    context_.notices.inform(retry_->outcome());
    return backToGame();
  }
  open_.cursor = game().nodeAt(retry_->moveNumber());
  cursorMoved();
}

void ReviewSession::startEditing() {
  retry_.reset();
  editor_.emplace(open_.shown().position);
  cursorMoved();
}

void ReviewSession::markDealt(int moves) {
  if (moves < 0 || moves > game().last().number) return;
  retry_.reset();
  change([moves](Game& edited) { edited.givenMoves = moves; });
  reviewer_.updateForGame();
}

void ReviewSession::updateForGame() {
  reviewer_.updateForGame();
  if (retry_ && game().tree[open_.shown().parent].position != retry_->run().question()) retry_.reset();
  if (walkthrough_ && !walkthrough_->isOf(game().tree, open_.cursor)) walkthrough_.reset();
  updateLiveAnalysis();
}

void ReviewSession::updateForTab() {
  if (context_.tab() != Tab::Review && reviewer_.state() == ReviewState::Running) reviewChanged();
  updateLiveAnalysis();
  reviewer_.dispatch();
}

void ReviewSession::play(NodeId from, const std::vector<Square>& moves) {
  if (std::ssize(game().tree.nodes()) + std::ssize(moves) - 1 > kMostMoves)
    return refuse(Message("review.full").with("count", kMostMoves));
  change([&](Game& edited) {
    open_.cursor = from;
    for (const Square move : moves) open_.cursor = *edited.tree.play(open_.cursor, move);
    if (from == edited.end && edited.isEditable()) edited.endAt(open_.cursor);
  });
  noteHelp();
  context_.playSound(open_.shown().passFollows ? Sound::Pass : Sound::Move);
}

void ReviewSession::change(const std::function<void(Game&)>& edit) {
  const NodeId end = game().end;
  open_.change(edit);
  if (game().end != end) reviewer_.updateForGame();
  cursorMoved();
}

void ReviewSession::cursorMoved() {
  refusal_.reset();
  walkthrough_.reset();
  const coach::MoveReport* move = game().isPlayed(open_.cursor) ? shownMoveOf(open_, reviewer_, live_) : nullptr;
  if (move != nullptr && move->isCostly()) askWhy();
  updateLiveAnalysis();
  shown_.saveBookmark();
}

void ReviewSession::reviewChanged() {
  if (reviewer_.hasResults()) open_.keepReview(reviewer_.review().save());
  for (const Color side : kColors) {
    if (learners_[side] && reviewer_.state() == ReviewState::Finished && reviewer_.review().isExplained())
      learn_(reviewer_.review(), side, side == game().ownSide());
  }
  updateLiveAnalysis();
}

void ReviewSession::updateLiveAnalysis() {
  LiveAnalysis::Question question;
  if (context_.tab() == Tab::Review && !retry_ && !editor_) {
    const auto& node = open_.shown();
    if (!game().isPlayed(open_.cursor)) question.tried = {game().tree[node.parent].position, node.move};
    // An unreviewed game may still be in play, and a running review needs the workers.
    if (valuesWanted_ || question.tried || reviewer_.state() == ReviewState::Finished)
      question.position = node.position;
  }
  live_.ask(question);
}

void ReviewSession::noteHelp() {
  if (!game().isInPlay() || !game().soleHuman() || open_.isDeleted()) return;
  open_.change([](Game& edited) { edited.help.hints = std::max(1, edited.help.hints); });
}

void ReviewSession::refuse(Message reason) {
  refusal_ = std::move(reason);
  context_.playSound(Sound::Refused);
}

}  // namespace reversi
