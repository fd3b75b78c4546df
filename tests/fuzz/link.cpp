#include "notation/link.hpp"

#include "fuzz.hpp"
#include "notation/record.hpp"

using namespace reversi;

FUZZ(bytes) {
  const auto link = readLink(bytes);
  if (!link) return require(isGameLink(bytes), "only a game link is refused");
  const std::string written = writeLink(*link);
  const auto again = readLink(written);
  require(again && Record{again->game} == Record{link->game} && again->players == link->players &&
              again->resigned == link->resigned,
          written);
}
