#include "fuzz.hpp"
#include "store/first_release.hpp"
#include "store/stored_format.hpp"

using namespace reversi;

FUZZ(bytes) {
  const auto found = readFirstGameInPlay(Json::parse(bytes), Clock({}));
  if (!found) return;
  const std::string saved = writeStoredGame(StoredGame::arrivalOf(found->game, 0));
  const FoundGame again = readStoredGame(saved);
  require(again && again->gameAt(*again->heads().front()) == found->game, saved);
}
