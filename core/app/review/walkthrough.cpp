#include "app/review/walkthrough.hpp"

#include <algorithm>

#include "app/review/review_marks.hpp"
#include "app/review/review_words.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kPauseBetweenMoves = 1100;
/// How far a line goes when no idea in it says where to stop.
constexpr std::size_t kPlainLineMoves = 4;

}  // namespace

Walkthrough::Walkthrough(Context& context, coach::MoveReport move, int number, bool better)
    : context_(context), move_(std::move(move)), number_(number), better_(better), line_(move_.position) {
  std::size_t length = kPlainLineMoves;
  if (const coach::Reason* idea = move_.reason()) {
    const std::size_t needed = (better_ ? idea->better : idea->played).size();
    length = idea->missed == better_ ? needed : std::max(needed, length);
  }
  for (std::size_t i = 0; i < std::min(length, line().moves.size()); ++i) {
    static_cast<void>(line_.play(line_.lineEnd(), line().moves[i]));
  }
  // The played move is on the board already. The better one starts from the position before.
  if (!better_) shown_ = line_[shown_].children.front();
  playOn();
}

bool Walkthrough::isOf(const GameTree& tree, NodeId node) const {
  return node != GameTree::kRoot && tree[node].move == move_.move && tree[tree[node].parent].position == move_.position;
}

void Walkthrough::show(ReviewView& view, std::optional<Color> own) const {
  const Catalogue& text = context_.text;
  const Color side = move_.side();
  view.board = board();
  view.card = card(view);
  view.score = describeLead(side == Color::Black ? line().score : -line().score, text);
  view.lines = {
      .played =
          text(Message(own == side ? "review.line.yours" : "review.line.played").with("square", move_.move.name())),
      .showsBetter = better_,
      .canStepBack = shown_ != GameTree::kRoot,
      .canStepOn = !isAtEnd()};
  const Square best = move_.analysis->best.moves.front();
  if (best != move_.move) view.lines->better = text(Message("review.line.better").with("square", best.name()));
  if (move_.isError() && !view.inVariation && std::ranges::count(view.retrySides, side) > 0)
    view.lines->retrySide = side;
}

void Walkthrough::step(int moves) {
  nextMove_ = {};
  for (; moves < 0; ++moves) shown_ = line_[shown_].parent;
  for (; moves > 0 && !isAtEnd(); --moves) shown_ = line_[shown_].children.front();
}

void Walkthrough::playOn() {
  if (isAtEnd()) return;
  nextMove_ = context_.clock.after(kPauseBetweenMoves, [this] {
    shown_ = line_[shown_].children.front();
    playOn();
  });
}

BoardView Walkthrough::board() const {
  const Catalogue& text = context_.text;
  BoardView board = viewBoard(line_, shown_, true);
  // Only the marks that the words explain.
  board.lastMove.reset();
  board.lastFlips = {};
  board.showLegalMoves = false;
  const Square first = line().moves.front();
  if (better_ || !move_.isError()) {
    const bool isBest = first == move_.analysis->best.moves.front();
    const auto kind = isBest ? (shown_ == GameTree::kRoot ? Mark::Kind::Best : Mark::Kind::Good) : Mark::Kind::Note;
    board.marks.push_back({first, kind, "", text(isBest ? "square.best" : "review.mark.played")});
  } else {
    markError(board, move_, false, text);
  }
  const std::vector<Square> moves = shownMoves();
  for (int i = 1; i < std::ssize(moves); ++i) {
    const auto kind = board.position.at(moves[i]) == Color::Black ? Mark::Kind::BlackStep : Mark::Kind::WhiteStep;
    board.marks.push_back({moves[i], kind, std::to_string(i), text(Message("review.mark.step").with("number", i))});
  }
  const coach::Reason* idea = move_.reason();
  if (idea != nullptr && idea->missed == better_) markReason(board, *idea, text);
  return board;
}

ReviewCard Walkthrough::card(const ReviewView& view) const {
  const Catalogue& text = context_.text;
  const coach::Verdict& verdict = *move_.verdict;
  ReviewCard card{.title = text(verdict.isPraised() ? Message("review.praise") : coach::gradeLabel(verdict.grade)),
                  .grade = verdict.grade,
                  .corner = text(Message("review.moveNumber").with("number", number_)),
                  .detail = describeBestLine(move_, text)};
  const auto moment = std::ranges::find(view.moments, number_, &KeyMoment::number);
  if (moment != view.moments.end() && !view.inVariation) {
    card.corner = text(Message("review.moment")
                           .with("number", moment - view.moments.begin() + 1)
                           .with("total", std::ssize(view.moments)));
  }
  explain(card, move_, text);
  const std::vector<Square> moves = line_.movesTo(line_.lineEnd());
  std::vector<std::string> facts;
  if (moves.size() > 1) facts.push_back(text(Message("review.line.moves").with("line", writeMoves(moves, " "))));
  if (verdict.loss > 0 && !better_) facts.push_back(describeLoss(move_, text));
  if (!facts.empty()) card.notes.push_back(text.list(facts));
  return card;
}

}  // namespace reversi
