#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace reversi {

/// Moves worked out beforehand, for boards of one word. A position stands for its turned and mirrored images too.
struct Book {
  struct Entry {
    /// Bit sets of the image that sorts first, with eight cells to a row.
    std::uint64_t mover = 0;
    std::uint64_t opponent = 0;
    std::int32_t cell = 0;
    /// What the move is expected to achieve.
    std::int32_t centidiscs = 0;

    bool operator==(const Entry&) const = default;
  };

  struct Advice {
    Square move;
    int centidiscs = 0;
  };

  /// Sorted by position.
  std::vector<Entry> entries;

  bool operator==(const Book&) const = default;

  std::optional<Advice> find(const Position& position) const;
  /// The position must not be in the book yet.
  void add(const Position& position, const Advice& advice);
};

}  // namespace reversi
