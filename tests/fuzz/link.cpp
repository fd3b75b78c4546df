#include "notation/link.hpp"

#include "fuzz.hpp"
#include "notation/read_game.hpp"

using namespace reversi;

FUZZ(bytes) {
  const auto link = readLink(bytes);
  if (!link) return require(isGameLink(bytes), "only a game link is refused");
  const std::string written = writeLink(*link);
  const auto again = readLink(written);
  require(again && Game{again->game} == Game{link->game} && again->players == link->players &&
              again->resigned == link->resigned,
          written);
}
