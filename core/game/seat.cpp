#include "game/seat.hpp"

namespace reversi {

std::optional<Seat> Seat::parse(std::string_view text) {
  if (text == human().name()) return human();
  if (const auto level = Level::parse(text)) return computer(*level);
  return std::nullopt;
}

}  // namespace reversi
