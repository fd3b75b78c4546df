#include "app/play/result_view.hpp"

#include "app/play/narration.hpp"
#include "app/view/board_view.hpp"

namespace reversi {
namespace {

Message headlineOf(const Game& game) {
  if (!game.winner()) return Message("games.draw");
  if (game.winner() != game.ownSide())
    return Message("result.winsByResignation").with("name", nameInResult(game, *game.winner()));
  const Color loser = opposite(*game.winner());
  // A level is beaten only in a game that counts.
  const bool hasBeaten = game.seats[loser].level ? game.creditedLevel().has_value() : !game.names[loser].empty();
  return hasBeaten ? Message("result.youBeat").with("name", nameInResult(game, loser))
                   : Message("result.youWinByResignation");
}

/// Why a game against the computer does not count against the level in its seat.
std::optional<Message> remarkOnCredit(const Game& game) {
  const std::optional<Color> side = game.ownSide();
  const std::optional<Level> seated = side ? game.seats[opposite(*side)].level : std::nullopt;
  const std::optional<Level> credited = game.creditedLevel();
  if (!seated || credited == seated) return std::nullopt;
  return credited ? Message("result.weakest").with("name", levelName(*credited)) : Message("result.notCounted");
}

}  // namespace

ResultView viewResult(const Game& game, const Standings& standings, const Catalogue& text) {
  const Position& end = game.lastPosition();
  ResultView view{.headline = text(headlineOf(game)), .discs = {end.count(Color::Black), end.count(Color::White)}};
  std::vector<std::string> remarks;
  for (const auto& remark : {remarkOnEnd(game), remarkOnCredit(game)}) {
    if (remark) remarks.push_back(text(*remark));
  }
  view.detail = text.sentences(remarks);
  const auto side = game.ownSide();
  if (!side) return view;

  view.won = game.winner() == side;
  view.opponent = game.creditedLevel() ? game.creditedLevel() : game.seats[opposite(*side)].level;
  if (const auto step = standings.stepOf(game)) {
    view.rating = text(
        Message("result.rating").with("rating", step->after).with("change", signedDiscs(step->after - step->before)));
  } else if (game.creditedLevel() && !GameKind::of(game.tree.start()).isPlain()) {
    view.rating = text("result.ownRow");
  } else if (game.creditedLevel() && game.help.wasTaken()) {
    view.rating = text("result.helped");
  }
  const auto level = standings.suggestedLevel(game);
  view.level = level.value_or(Level());
  if (!view.won) view.onward = PlayAction::KeyMoments;
  if (level) view.onward = PlayAction::OtherLevel;
  return view;
}

}  // namespace reversi
