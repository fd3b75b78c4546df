#include "app/games/kept_game.hpp"

namespace reversi {

KeptGame keptGameOf(const Game& game) {
  KeptGame kept{.id = game.id, .record = {.game = game.tree}, .players = game.players, .givenMoves = game.givenMoves};
  if (game.resigned) kept.record.ending = Ending{Ending::Reason::Resignation, game.winner()};
  return kept;
}

}  // namespace reversi
