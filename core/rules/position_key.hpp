#pragma once

#include <array>
#include <cstdint>

#include "rules/symmetry.hpp"

namespace reversi {

/// Names a position so that all its turns and mirror images get one name, and likewise a move from it.
class PositionKey {
 public:
  static constexpr int kBits = 55;

  explicit PositionKey(const Position& position);

  /// Moves on to a position under the same rules. The fewer discs differ, the quicker that is.
  void become(const Position& next);

  /// A hash of `kBits` bits. The opening book and stored repertoires rest on it.
  std::uint64_t value() const;
  /// Moves that a symmetric position makes alike get the same square.
  Square nameOf(Square move) const;

 private:
  void toggle(const SquareSet& squares, Color color);

  Position position_;
  /// Of each image, in the order of `kSymmetries`.
  std::array<std::uint64_t, kSymmetries.size()> hashes_{};
};

inline std::uint64_t keyOf(const Position& position) { return PositionKey(position).value(); }

}  // namespace reversi
