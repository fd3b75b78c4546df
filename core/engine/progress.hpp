#pragma once

#include <cstdint>
#include <optional>

#include "protocol/search.hpp"

namespace reversi {

/// Where a search stands as it turns to the next of the position's moves.
struct Progress {
  int depth = 0;
  /// Whether this iteration will prove its result.
  bool proving = false;
  /// In the solver's passes: how far the proof has got.
  std::optional<int> percentProved;
  /// From 1, out of `moves`.
  int move = 0;
  int moves = 0;
  Square best;
  /// An estimate.
  int centidiscs = 0;
  std::uint64_t nodes = 0;
  int milliseconds = 0;
};

}  // namespace reversi
