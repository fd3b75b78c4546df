#pragma once

#include <cstdint>
#include <vector>

namespace reversi {

/// The static values of recent positions. Iterative deepening and ProbCut meet most positions several times, and one
/// look here is cheaper than the dozens of scattered rows that an evaluation reads.
class ValueCache {
 public:
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[hash % kSlots]); }

  /// Calls `evaluate` only if the value is not here.
  [[gnu::always_inline]] int valueOf(std::uint64_t hash, auto evaluate) {
    std::uint64_t& slot = slots_[hash % kSlots];
    if ((slot ^ hash) >> kValueBits != 0)
      slot = hash >> kValueBits << kValueBits | static_cast<std::uint16_t>(evaluate());
    return static_cast<std::int16_t>(slot);
  }

 private:
  /// More would fall out of the processor's own cache.
  static constexpr std::size_t kSlots = 1 << 14;
  static constexpr int kValueBits = 16;

  /// The hash, with the value in place of its lowest bits.
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kSlots);
};

}  // namespace reversi
