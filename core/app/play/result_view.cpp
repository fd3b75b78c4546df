#include "app/play/result_view.hpp"

#include "app/play/narration.hpp"
#include "app/play/streak.hpp"
#include "app/view/board_view.hpp"

namespace reversi {
namespace {

Message headlineOf(const Game& game) {
  if (!game.winner()) return Message("games.draw");
  if (game.winner() != game.ownSide())
    return Message("result.winsByResignation").with("name", sideName(game, *game.winner()));
  const Color loser = opposite(*game.winner());
  if (game.names[loser].empty() && !game.seats[loser].level) return Message("result.youWinByResignation");
  return Message("result.youBeat").with("name", nameOf(game, loser));
}

}  // namespace

ResultView viewResult(const Game& game, const Ladder& ladder, const Streak& streak, const Catalogue& text) {
  const Position& end = game.lastPosition();
  ResultView view{.headline = text(headlineOf(game)), .discs = {end.count(Color::Black), end.count(Color::White)}};
  if (const auto remark = remarkOnEnd(game)) view.detail = text(*remark);
  const auto side = game.ownSide();
  if (!side) return view;

  view.won = game.winner() == side;
  view.opponent = game.seats[opposite(*side)].level;
  if (const auto step = ladder.stepOf(game)) {
    view.rating = text(
        Message("result.rating").with("rating", step->after).with("change", signedDiscs(step->after - step->before)));
  } else if (game.creditedLevel() && game.help.wasTaken()) {
    view.rating = text("result.helped");
  }
  const auto level = suggestedLevel(streak, game);
  view.level = level.value_or(Level());
  if (!view.won) view.onward = ResultView::Onward::Review;
  if (level) view.onward = ResultView::Onward::OtherLevel;
  return view;
}

}  // namespace reversi
