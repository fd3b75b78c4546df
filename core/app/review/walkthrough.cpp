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
    : context_(context),
      move_(std::move(move)),
      number_(number),
      better_(better),
      stepped_(move_.position, movesToShow()) {
  // The played move is on the board already. The better one starts from the position before.
  if (!better_) stepped_.step(1);
  playOn();
}

std::span<const Square> Walkthrough::movesToShow() const {
  std::size_t length = kPlainLineMoves;
  if (const coach::Reason* idea = move_.reason()) {
    const std::size_t needed = (better_ ? idea->better : idea->played).size();
    length = idea->missed == better_ ? needed : std::max(needed, length);
  }
  return std::span(line().moves).first(std::min(length, line().moves.size()));
}

bool Walkthrough::isOf(const GameTree& tree, NodeId node) const {
  return node != GameTree::kRoot && tree[node].move == move_.move && tree[tree[node].parent].position == move_.position;
}

void Walkthrough::show(ReviewView& view, std::optional<Color> own) const {
  const Catalogue& text = context_.text;
  const Color side = move_.side();
  view.board = board();
  view.card = card(view);
  if (view.showsNumbers) view.score = describeLead(side == Color::Black ? line().score : -line().score, text);
  view.lines = {
      .played =
          text(Message(own == side ? "review.line.yours" : "review.line.played").with("square", move_.move.name())),
      .showsBetter = better_,
      .canStepBack = !stepped_.isAtStart(),
      .canStepOn = !stepped_.isAtEnd()};
  const Square best = move_.analysis->best.moves.front();
  if (best != move_.move) view.lines->better = text(Message("review.line.better").with("square", best.name()));
  if (move_.isError() && !view.inVariation && std::ranges::count(view.retrySides, side) > 0)
    view.lines->retrySide = side;
}

void Walkthrough::step(int moves) {
  nextMove_ = {};
  stepped_.step(moves);
}

void Walkthrough::playOn() {
  if (stepped_.isAtEnd()) return;
  nextMove_ = context_.clock.after(kPauseBetweenMoves, [this] {
    stepped_.step(1);
    playOn();
  });
}

BoardView Walkthrough::board() const {
  const Catalogue& text = context_.text;
  BoardView board = stepped_.board(1, text);
  const Square first = line().moves.front();
  if (better_ || !move_.isError()) {
    const bool isBest = first == move_.analysis->best.moves.front();
    const auto kind = isBest ? (stepped_.isAtStart() ? Mark::Kind::Best : Mark::Kind::Good) : Mark::Kind::Note;
    board.marks.push_back({first, kind, "", text(isBest ? "square.best" : "review.mark.played")});
  } else {
    markError(board, move_, false, text);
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
                  .detail = describeBestLine(move_, view.showsNumbers, text)};
  const auto moment = std::ranges::find(view.moments, number_, &KeyMoment::number);
  if (moment != view.moments.end() && !view.inVariation) {
    card.corner = text(Message("review.moment")
                           .with("number", moment - view.moments.begin() + 1)
                           .with("total", std::ssize(view.moments)));
  }
  explain(card, move_, text);
  const std::vector<Square> moves = stepped_.moves();
  std::vector<std::string> facts;
  if (moves.size() > 1) facts.push_back(text(Message("review.line.moves").with("line", writeMoves(moves, " "))));
  if (const auto loss = lossOf(move_); loss && !better_ && view.showsNumbers)
    facts.push_back(text(describeLoss(*loss)));
  if (!facts.empty()) card.notes.push_back(text.list(facts));
  return card;
}

}  // namespace reversi
