#include "rules/player.hpp"

namespace reversi {

std::optional<Level> Level::parse(std::string_view text) {
  for (Level level = random(); level <= max(); ++level.rank) {
    if (level.name() == text) return level;
  }
  return std::nullopt;
}

std::string Level::name() const {
  if (*this == random()) return "random";
  return *this == max() ? "max" : std::to_string(rank);
}

}  // namespace reversi
