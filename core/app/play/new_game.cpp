#include "app/play/new_game.hpp"

#include <algorithm>

namespace reversi {
namespace {

Player opponentIn(const Setup& setup) {
  return setup.opponent == OpponentChoice::Person ? Player::human() : Player{setup.level};
}

}  // namespace

Game gameFromSetup(const Setup& setup, Random& random) {
  Game game{.tree = GameTree(Position::start(setup.size)), .awaitsOpening = setup.balancedOpening};
  if (setup.opponent == OpponentChoice::Watch) {
    game.players = {{setup.blackLevel}, {setup.level}};
  } else {
    const bool white = setup.side == SideChoice::Random ? random.below(2) == 1 : setup.side == SideChoice::White;
    game.players[white ? Color::Black : Color::White] = opponentIn(setup);
  }
  return game;
}

Game gameFromLink(const Link& link, const Setup& setup) {
  Game game{.tree = link.game, .cursor = link.game.lineEnd()};
  if (!game.isFinished()) game.resigned = link.resigned;
  // A result that arrives by link was not earned here.
  game.counted = game.isFinished();
  auto players = link.players;
  if (!players.black && !players.white) players[game.shown().position.toMove()] = Player::human();
  for (const Color color : kColors) {
    const auto& other = players[opposite(color)];
    game.players[color] = players[color].value_or(other && other->isHuman() ? opponentIn(setup) : Player::human());
  }
  return game;
}

Game rematchOf(const Game& game, const Setup& setup, Random& random) {
  const Position& start = game.tree.start();
  Game next{.players = game.players, .tree = GameTree(start)};
  next.awaitsOpening = setup.balancedOpening && start == Position::start(start.size());
  if (game.soleHuman() && setup.side == SideChoice::Random && random.below(2) == 1) {
    std::swap(next.players.black, next.players.white);
  }
  return next;
}

bool extends(const Link& link, const Game& game) {
  const auto played = game.tree.movesTo(game.tree.lineEnd());
  const auto linked = link.game.movesTo(link.game.lineEnd());
  return link.game.start() == game.tree.start() && std::ranges::mismatch(played, linked).in1 == played.end();
}

}  // namespace reversi
