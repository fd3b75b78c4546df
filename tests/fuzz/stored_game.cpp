#include "fuzz.hpp"
#include "store/stored_format.hpp"
#include "store/summary.hpp"

using namespace reversi;

FUZZ(bytes) {
  const FoundGame game = readStoredGame(bytes);
  if (!game) return;
  const std::string written = writeStoredGame(*game);
  FoundGame again = readStoredGame(written);
  require(again && writeStoredGame(*again) == written, written);
  for (const Fact* head : game->heads()) require(game->gameAt(*head).id == game->id, "every head is a game");
  require(readSummaries(game->id, writeSummaries(*game)).size() == game->heads().size(), "every game has a row");

  again->merge(*game);
  require(writeStoredGame(*again) == written, "a game merged with itself stays as it is");
}
