#pragma once

#include <cstddef>

// What the readers refuse. Each limit is far above real use.
namespace reversi {

inline constexpr std::size_t kMostFileBytes = std::size_t{64} << 20;
/// Moves in one game, with all its variations.
inline constexpr int kMostMoves = 100'000;
/// Variations inside variations.
inline constexpr int kMostNesting = 1000;

}  // namespace reversi
