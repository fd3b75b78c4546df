#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/fit/self_play.hpp"

namespace reversi {

/// Labelled positions, as the network sees them.
struct Samples {
  struct Label {
    /// In the network's output units.
    float value;
    int head;
  };

  int slotsEach = 0;
  std::vector<std::int32_t> slots;
  std::vector<Label> labels;

  std::span<const std::int32_t> slotsOf(std::size_t sample) const {
    return std::span(slots).subspan(sample * slotsEach, slotsEach);
  }

  /// Replaces the samples with every position of the games. A label blends the position's own search value with
  /// those that followed, which end in the exact result: TD(lambda).
  void assign(Rules rules, std::span<const SelfPlayGame* const> games);
};

/// Gives the same order on every platform, as std::shuffle does not.
template <typename T>
void shuffle(std::vector<T>& items, Random& random) {
  for (auto i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[random.below(i + 1)]);
}

}  // namespace reversi
