#include "app/games/stored_game.hpp"

#include "app/games/game_summary.hpp"
#include "app/games/merging.hpp"
#include "fuzz.hpp"

using namespace reversi;

FUZZ(bytes) {
  const FoundGame game = StoredGame::read(bytes);
  if (!game) return;
  const std::string written = game->write();
  FoundGame again = StoredGame::read(written);
  require(again && again->kept.record.tree.start() == game->kept.record.tree.start() &&
              again->kept.record.lastPosition() == game->kept.record.lastPosition() &&
              again->kept.players == game->kept.players,
          written);
  require(GameSummary::read(game->kept.id, GameSummary::write(*game)).readable, "its summary can be read");

  const std::string before = again->write();
  mergeRestored(*again, *again);
  require(again->write() == before, "a game merged with itself stays as it is");
}
