#pragma once

#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace reversi {

/// The positions of a text's first game, in any format: the start, and one after each move or pass. A pass that is due
/// at the end is not made. `rules` serve a game that states none. Throws CommandError with the cause.
std::vector<Position> readGameLine(std::string_view text, std::optional<Rules> rules = std::nullopt);

}  // namespace reversi
