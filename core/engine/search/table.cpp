#include "engine/search/table.hpp"

#include <algorithm>

namespace reversi {

void Table::startAfresh(std::size_t bytes) {
  startNext(bytes);
  oldestAge_ = age_;
}

void Table::startNext(std::size_t bytes) {
  const std::size_t count = std::bit_floor(std::max(bytes / sizeof(Bucket), std::size_t{1}));
  if (count > buckets_.size() || age_ == UINT8_MAX) {
    buckets_.assign(count, {});
    age_ = 0;
    oldestAge_ = 1;
  }
  ++age_;
  if (mask_ != count - 1) oldestAge_ = age_;
  mask_ = count - 1;
}

std::pair<Table::Slot*, Table::Entry> Table::placeFor(std::uint64_t hash) {
  Slot* cheapest = nullptr;
  int lowest = INT32_MAX;
  for (Slot& slot : buckets_[hash & mask_].slots) {
    const auto [owner, entry] = slot.read();
    // A bucket fills from the front, so no match lies past an empty entry.
    if (entry.age < oldestAge_) return {&slot, {}};
    if (owner == hash) return {&slot, entry};
    const int keep = entry.worth + 4 * entry.age;
    cheapest = keep < lowest ? &slot : cheapest;
    lowest = std::min(lowest, keep);
  }
  return {cheapest, {}};
}

void Table::store(std::uint64_t hash, const Result& result) {
  auto [slot, entry] = placeFor(hash);
  entry.age = age_;
  if (result.rank >= entry.rank) {
    const auto value = static_cast<std::int16_t>(result.value);
    if (result.rank > entry.rank || value < entry.lower || value > entry.upper) {
      entry.lower = -kInfinity;
      entry.upper = kInfinity;
    }
    if (value > result.alpha) entry.lower = value;
    if (value < result.beta) entry.upper = value;
    if (value > result.alpha || entry.cell == kNoCell) entry.cell = static_cast<std::uint8_t>(result.cell);
    entry.rank = static_cast<std::uint8_t>(result.rank);
    entry.worth = static_cast<std::uint8_t>(result.worth);
  }
  slot->write(hash, entry);
}

}  // namespace reversi
