#include "app/review/review_view.hpp"

#include <algorithm>
#include <cmath>

#include "app/review/live_analysis.hpp"
#include "app/review/review_marks.hpp"
#include "app/review/reviewer.hpp"
#include "notation/openings.hpp"
#include "store/open_game.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::size_t kShownLineMoves = 6;
/// After this move the opening's name is no longer news.
constexpr int kLastOpeningMove = 20;

std::vector<Square> bestLineOf(const coach::MoveReport& move) {
  std::vector<Square> moves = move.analysis->best.moves;
  moves.resize(std::min(moves.size(), kShownLineMoves));
  return moves;
}

std::string describeBestLine(const coach::MoveReport& move, const Catalogue& text) {
  std::vector<std::string> names;
  for (const Square square : bestLineOf(move)) names.push_back(square.name());
  const Score score = move.analysis->best.score;
  const Message value =
      Message(score.exact ? "square.exactValue" : "square.value").with("value", signedDiscs(score.roundedDiscs()));
  return text(Message("review.best").with("line", join(names, " ")).with("value", value));
}

std::string describeLead(Score forBlack, const Catalogue& text) {
  const int discs = forBlack.roundedDiscs();
  if (discs == 0) return text("review.score.even");
  const Color leader = discs > 0 ? Color::Black : Color::White;
  return text(Message("review.score.lead").with("color", colorLabel(leader)).with("count", std::abs(discs)));
}

ReviewCard overviewCard(const OpenGame& open, const Reviewer& reviewer, const Catalogue& text) {
  if (open.game().end == GameTree::kRoot) return {.title = text("review.title.start"), .detail = text("review.empty")};
  switch (reviewer.state()) {
    case ReviewState::Unasked: return {.title = text("review.title.start"), .detail = text("review.unreviewed")};
    case ReviewState::Running: {
      const auto progress = reviewer.progress();
      return {.title = text("review.title.running"),
              .corner = text(Message("review.pass").with("pass", progress.pass + 1).with("passes", progress.passes)),
              .detail = text("review.running")};
    }
    case ReviewState::Stopped: return {.title = text("review.title.stopped"), .detail = text("review.stopped")};
    case ReviewState::Finished: break;
  }
  return {.title = text("review.title.finished"), .detail = text(coach::describeTurningPoint(reviewer.report()))};
}

ReviewCard moveCard(const OpenGame& open, const coach::MoveReport& move, const Catalogue& text) {
  ReviewCard card{.detail = text(describeMove(open.game().tree, open.cursor, text))};
  std::string grade;
  if (move.forced) grade = text("review.forced");
  if (move.given) grade = text("review.given");
  if (const auto& verdict = move.verdict) {
    card.grade = verdict->grade;
    grade = text(coach::gradeLabel(verdict->grade));
    if (verdict->loss > 0) card.corner = text(Message("review.lost").with("count", verdict->loss));
    if (verdict->reason) card.detail = text(verdict->reason->sentence);
    card.notes.push_back(describeBestLine(move, text));
  }
  card.title = text(Message(grade.empty() ? "review.title.move" : "review.title.graded")
                        .with("number", open.shown().number)
                        .with("square", move.move.name())
                        .with("grade", grade));
  return card;
}

void addNotes(ReviewView& view, const OpenGame& open, const Catalogue& text) {
  const auto& node = open.shown();
  const Position& position = node.position;
  std::vector<std::string>& notes = view.card.notes;
  if (node.passFollows) notes.push_back(text(describePass(opposite(position.toMove()))));
  const Game& record = open.game();
  if (open.cursor == GameTree::kRoot) {
    std::vector occasion{record.event, record.date};
    std::erase(occasion, "");
    if (!occasion.empty()) notes.push_back(text.list(occasion));
  }
  if (position.isOver()) {
    notes.push_back(text(Message("review.over")
                             .with("black", position.count(Color::Black))
                             .with("white", position.count(Color::White))));
  } else if (record.ending && open.cursor == open.game().end) {
    notes.push_back(text(describeEnding(*record.ending)));
  }
  if (!node.comment.empty()) notes.push_back(node.comment);

  SquareSet variations;
  for (const NodeId child : node.children) {
    if (child == node.children.front() && open.cursor != open.game().end) continue;
    variations.insert(open.game().tree[child].move);
    view.board.marks.push_back({open.game().tree[child].move, Mark::Kind::Note, "", text("review.mark.variation")});
  }
  if (!variations.empty()) {
    notes.push_back(text(Message("review.variations").with("squares", listSquares(variations, text))));
  }
  if (node.number > kLastOpeningMove) return;
  const auto opening = openingOf(open.game().tree, open.cursor == GameTree::kRoot ? open.game().end : open.cursor);
  if (opening) notes.push_back(text(opening->key));
}

void showBestLine(ReviewView& view, const OpenGame& open, const coach::MoveReport& move, const Catalogue& text) {
  const auto& reason = move.verdict->reason;
  view.board = viewBoard(move.position, true);
  view.board.marks.push_back({move.move, Mark::Kind::Bad, "", text("review.mark.played")});
  markBestLine(view.board, reason && reason->better.size() > kShownLineMoves ? reason->better : bestLineOf(move), text);
  view.card.title = text(Message("review.title.bestLine")
                             .with("number", open.shown().number)
                             .with("square", move.analysis->best.moves.front().name()));
  view.card.grade = coach::Grade::Best;
  view.card.corner.clear();
  if (!reason) view.card.detail = text("review.bestLine");
}

void addPlayers(ReviewView& view, const OpenGame& open, const Reviewer& reviewer, const Catalogue& text) {
  for (const Color side : kColors) {
    const coach::PlayerReport& player = reviewer.report().players[side];
    view.players[side].name = text(nameOf(open.game(), side));
    if (player.accuracy) {
      view.players[side].caption = text(Message("review.accuracy").with("percent", std::lround(*player.accuracy)));
    }
    const auto& moves = reviewer.report().moves;
    if (std::ranges::none_of(moves, [&](const auto& move) { return move.isError() && move.side() == side; })) continue;
    view.hasErrors = true;
    const bool settled = reviewer.state() != ReviewState::Running;
    if (settled && open.game().ownSide() != opposite(side)) view.retrySides.push_back(side);
  }
}

/// The report is about the game, so a variation's moves stay unmarked.
void markErrors(ReviewView& view, const coach::Report& report) {
  const auto count = view.inVariation ? view.gameMoves : std::ssize(report.moves);
  for (int i = 0; i < std::min(count, std::ssize(view.moves)); ++i) {
    if (report.moves[i].isError()) view.moves[i].error = report.moves[i].verdict->grade;
  }
}

}  // namespace

ReviewView viewReview(const OpenGame& open, const Reviewer& reviewer, const LiveAnalysis& live, bool showBest,
                      const Catalogue& text) {
  const auto variation = open.game().departure(open.cursor);
  const coach::Report& report = reviewer.report();
  ReviewView view{.board = viewBoard(open.game().tree, open.cursor, true),
                  .moves = listMoves(open.game().tree, open.game().lineEnd(open.cursor)),
                  .shown = open.cursor,
                  .gameMoves = variation ? open.game().tree[*variation].number - 1 : open.shown().number,
                  .report = &report,
                  .state = reviewer.state(),
                  .progress = reviewer.progress().fraction,
                  .canDeepen = reviewer.state() == ReviewState::Finished && reviewer.review().canDeepen(),
                  .inVariation = variation.has_value(),
                  .canStepBack = open.cursor != GameTree::kRoot,
                  .canStepForward = open.cursor != open.game().lineEnd(open.cursor)};
  if (!open.shown().position.isOver()) view.playOnAs = open.shown().position.toMove();
  addPlayers(view, open, reviewer, text);
  markErrors(view, report);
  view.board.marks = valueMarks(live.values(), text);

  std::optional<Score> lead = variation ? std::nullopt : report.graph[view.gameMoves];
  if (!lead && !live.values().empty()) {
    const Score best = live.values().front().score;
    lead = open.shown().position.toMove() == Color::Black ? best : -best;
  }
  if (lead) view.score = describeLead(*lead, text);

  const coach::MoveReport* move = live.tried() ? &*live.tried() : nullptr;
  if (!variation && view.gameMoves > 0) move = &report.moves[view.gameMoves - 1];
  view.card = move != nullptr ? moveCard(open, *move, text) : overviewCard(open, reviewer, text);
  view.canShowBest = move != nullptr && move->verdict && move->analysis->best.moves.front() != move->move;
  view.showsBest = showBest && view.canShowBest;
  if (view.showsBest) {
    showBestLine(view, open, *move, text);
    return view;
  }
  if (move != nullptr && move->isError()) {
    // In a variation the next move is the player's, so its values count for more than the line that would follow.
    if (!variation) view.board.marks.clear();
    markReason(view.board, *move, !variation, text);
  }
  addNotes(view, open, text);
  return view;
}

}  // namespace reversi
