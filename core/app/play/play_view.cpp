#include "app/play/play_view.hpp"

#include "app/play/narration.hpp"

namespace reversi {
namespace {

PlayerView viewPlayer(const Game& game, Color side, const Catalogue& text) {
  const Position& position = game.shown().position;
  const auto level = game.players[side].level;
  PlayerView view{.discs = position.count(side), .toMove = !game.showsResult() && position.toMove() == side};
  if (level) {
    view.name = text(levelName(*level));
    view.caption = text(levelRank(*level));
  } else {
    view.name = text(game.soleHuman() ? Message("player.you") : colorLabel(side));
    if (view.toMove) view.caption = text("player.toMove");
  }
  if (game.showsResult() && game.winner() == side) view.caption = text("player.winner");
  return view;
}

}  // namespace

PlayView viewGame(const Game& game, bool humanTurn, const Catalogue& text) {
  using Levels = decltype(PlayView::levels);
  const int played = game.shown().number;
  return {.board = viewBoard(game.tree, game.cursor, humanTurn),
          .players = {viewPlayer(game, Color::Black, text), viewPlayer(game, Color::White, text)},
          .levels = game.isFinished() ? Levels{} : Levels{game.players.black.level, game.players.white.level},
          .status = narrate(game, text),
          .moves = listMoves(game.tree, game.tree.lineEnd()),
          .shown = game.cursor,
          .latest = game.tree.lineEnd(),
          .moveCaption = text(game.showsResult() ? Message("play.moveCount").with("count", played)
                                                 : Message("play.moveNumber").with("number", played + 1)),
          .finished = game.showsResult(),
          .waitsInThePast = !game.showsLatest() && !humanTurn,
          .watching = !game.hasHuman(),
          .inProgress = game.isInProgress(),
          .canRedo = !game.showsLatest(),
          .canHint = humanTurn,
          .canResign = game.hasHuman() && !game.isFinished()};
}

void showAdvice(PlayView& view, const Reply& advice, bool allValues, bool hint, const Catalogue& text) {
  if (allValues) view.board.marks = valueMarks(advice.lines, text);
  // A hint that changed with every iteration would be no hint, so a lone one waits for the search to end.
  if (!hint || !(advice.done || allValues)) return;
  const Line& best = advice.lines.front();
  if (!allValues) view.board.marks = {{best.moves.front(), Mark::Kind::Best, "", text("square.best")}};
  view.status.detail = text(Message(best.score.exact ? "hint.exact" : "hint.estimate")
                                .with("square", best.moves.front().name())
                                .with("value", signedDiscs(best.score.roundedDiscs())));
}

}  // namespace reversi
