#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace reversi {

/// Counts the leaves of the move tree. A pass is one ply, and a finished game is one leaf.
std::uint64_t perft(const Position& position, int depth);

}  // namespace reversi
