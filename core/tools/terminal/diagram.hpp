#pragma once

#include <string>

#include "rules/position.hpp"

namespace reversi {

/// A ruled board with coordinates: X is Black, O is White, and a dot is a legal move. `last` is put in brackets,
/// and a square that the rules lack is filled with #.
std::string diagram(const Position& position, std::optional<Square> last = std::nullopt);

}  // namespace reversi
