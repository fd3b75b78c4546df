#include "app/review/review_view.hpp"

#include <algorithm>
#include <cmath>

#include "app/review/live_analysis.hpp"
#include "app/review/review_marks.hpp"
#include "app/review/reviewer.hpp"
#include "notation/openings.hpp"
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

ReviewCard overviewCard(const StudiedGame& game, const Reviewer& reviewer, const Catalogue& text) {
  if (game.end() == GameTree::kRoot) return {.title = text("review.title.start"), .detail = text("review.empty")};
  switch (reviewer.state()) {
    case Reviewer::State::Unasked: return {.title = text("review.title.start"), .detail = text("review.unreviewed")};
    case Reviewer::State::Running: {
      const auto progress = reviewer.progress();
      return {.title = text("review.title.running"),
              .corner = text(Message("review.pass").with("pass", progress.pass + 1).with("passes", progress.passes)),
              .detail = text("review.running")};
    }
    case Reviewer::State::Stopped: return {.title = text("review.title.stopped"), .detail = text("review.stopped")};
    case Reviewer::State::Finished: break;
  }
  return {.title = text("review.title.finished"), .detail = text(coach::describeTurningPoint(reviewer.report()))};
}

ReviewCard moveCard(const StudiedGame& game, const coach::MoveReport& move, const Catalogue& text) {
  ReviewCard card{.detail = text(describeMove(game.tree(), game.cursor, text))};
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
                        .with("number", game.shown().number)
                        .with("square", move.move.name())
                        .with("grade", grade));
  return card;
}

Message describeEnding(const Ending& ending) {
  if (!ending.winner) return Message("review.drawn");
  if (ending.reason == Ending::Reason::Resignation) {
    return Message("result.resigned").with("color", colorLabel(opposite(*ending.winner)));
  }
  return Message(ending.reason == Ending::Reason::Time ? "review.wonOnTime" : "review.awarded")
      .with("color", colorLabel(*ending.winner));
}

void addNotes(ReviewView& view, const StudiedGame& game, const Catalogue& text) {
  const auto& node = game.shown();
  const Position& position = node.position;
  std::vector<std::string>& notes = view.card.notes;
  if (node.passFollows) notes.push_back(text(describePass(opposite(position.toMove()))));
  const Record& record = game.kept().record;
  if (game.cursor == GameTree::kRoot) {
    std::vector occasion{record.event, record.date};
    std::erase(occasion, "");
    if (!occasion.empty()) notes.push_back(text.list(occasion));
  }
  if (position.isOver()) {
    notes.push_back(text(Message("review.over")
                             .with("black", position.count(Color::Black))
                             .with("white", position.count(Color::White))));
  } else if (record.ending && game.cursor == game.end()) {
    notes.push_back(text(describeEnding(*record.ending)));
  }
  if (!node.comment.empty()) notes.push_back(node.comment);

  SquareSet variations;
  for (const NodeId child : node.children) {
    if (child == node.children.front() && game.cursor != game.end()) continue;
    variations.insert(game.tree()[child].move);
    view.board.marks.push_back({game.tree()[child].move, Mark::Kind::Note, "", text("review.mark.variation")});
  }
  if (!variations.empty()) {
    notes.push_back(text(Message("review.variations").with("squares", listSquares(variations, text))));
  }
  if (node.number > kLastOpeningMove) return;
  const auto opening = openingOf(game.tree(), game.cursor == GameTree::kRoot ? game.end() : game.cursor);
  if (opening) notes.push_back(text(opening->key));
}

void showBestLine(ReviewView& view, const StudiedGame& game, const coach::MoveReport& move, const Catalogue& text) {
  const auto& reason = move.verdict->reason;
  view.board = viewBoard(move.position, true);
  view.board.marks.push_back({move.move, Mark::Kind::Bad, "", text("review.mark.played")});
  markBestLine(view.board, reason && reason->better.size() > kShownLineMoves ? reason->better : bestLineOf(move), text);
  view.card.title = text(Message("review.title.bestLine")
                             .with("number", game.shown().number)
                             .with("square", move.analysis->best.moves.front().name()));
  view.card.grade = coach::Grade::Best;
  view.card.corner.clear();
  if (!reason) view.card.detail = text("review.bestLine");
}

void addPlayers(ReviewView& view, const StudiedGame& game, const Reviewer& reviewer, const Catalogue& text) {
  for (const Color side : kColors) {
    const coach::PlayerReport& player = reviewer.report().players[side];
    view.players[side].name = game.nameOf(side, text);
    if (player.accuracy) {
      view.players[side].caption = text(Message("review.accuracy").with("percent", std::lround(*player.accuracy)));
    }
    const auto& moves = reviewer.report().moves;
    if (std::ranges::none_of(moves, [&](const auto& move) { return move.isError() && move.side() == side; })) continue;
    view.hasErrors = true;
    const bool settled = reviewer.state() != Reviewer::State::Running;
    if (settled && game.soleHuman() != opposite(side)) view.retrySides.push_back(side);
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

ReviewView viewReview(const StudiedGame& game, const Reviewer& reviewer, const LiveAnalysis& live, bool showBest,
                      const Catalogue& text) {
  const auto variation = game.variationStart();
  const coach::Report& report = reviewer.report();
  ReviewView view{.board = viewBoard(game.tree(), game.cursor, true),
                  .moves = listMoves(game.tree(), game.lineEnd()),
                  .shown = game.cursor,
                  .gameMoves = variation ? game.tree()[*variation].number - 1 : game.shown().number,
                  .inVariation = variation.has_value(),
                  .canStepBack = game.cursor != GameTree::kRoot,
                  .canStepForward = game.cursor != game.lineEnd()};
  addPlayers(view, game, reviewer, text);
  markErrors(view, report);
  view.board.marks = valueMarks(live.values(), text);

  std::optional<Score> lead = variation ? std::nullopt : report.graph[view.gameMoves];
  if (!lead && !live.values().empty()) {
    const Score best = live.values().front().score;
    lead = game.shown().position.toMove() == Color::Black ? best : -best;
  }
  if (lead) view.score = describeLead(*lead, text);

  const coach::MoveReport* move = live.tried() ? &*live.tried() : nullptr;
  if (!variation && view.gameMoves > 0) move = &report.moves[view.gameMoves - 1];
  view.card = move != nullptr ? moveCard(game, *move, text) : overviewCard(game, reviewer, text);
  view.canShowBest = move != nullptr && move->verdict && move->analysis->best.moves.front() != move->move;
  view.showsBest = showBest && view.canShowBest;
  if (view.showsBest) {
    showBestLine(view, game, *move, text);
    return view;
  }
  if (move != nullptr && move->isError()) {
    // In a variation the next move is the player's, so its values count for more than the line that would follow.
    if (!variation) view.board.marks.clear();
    markReason(view.board, *move, !variation, text);
  }
  addNotes(view, game, text);
  return view;
}

}  // namespace reversi
