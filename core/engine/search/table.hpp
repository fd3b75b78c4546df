#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "engine/large_pages.hpp"
#include "rules/board.hpp"

namespace reversi {

/// Beyond every score, in centidiscs.
inline constexpr int kInfinity = 30000;
/// Stands for no move. A byte has no spare value on 16x16, so this is one of that size's starting squares. Where it is
/// empty, the table merely cannot suggest it.
inline constexpr int kNoCell = 7 * 16 + 7;

template <typename G>
std::uint64_t hashOf(const Board<G>& board) {
  const auto mixed = [](std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
    return hash ^ hash >> 29;
  };
  if constexpr (G::kOneWord) {
    return mixed(mixed(0, board.mover), board.opponent);
  } else {
    std::uint64_t own = 1;
    std::uint64_t other = 2;
    for (int i = 0; i < (G::kCells + 63) / 64; ++i) {
      own = mixed(own, board.mover.words[i]);
      other = mixed(other, board.opponent.words[i]);
    }
    return mixed(mixed(0, own), other);
  }
}

/// The transposition table, which the midgame search and the solver share, and all threads without a lock.
class Table {
 public:
  /// A search's rank is its depth. The solver's passes rank above every depth.
  static constexpr int kSolverRank = 200;

  /// As it is made, it stands for a position that the table does not know.
  struct Entry {
    /// Bounds in centidiscs.
    std::int16_t lower = -kInfinity;
    std::int16_t upper = kInfinity;
    std::uint8_t cell = kNoCell;
    std::uint8_t rank = 0;
    /// Roughly the logarithm of the work that it saves. Cheap entries give way first.
    std::uint8_t worth = 0;
    std::uint8_t age = 0;
  };

  struct Result {
    int rank;
    int worth;
    int alpha;
    int beta;
    int value;
    int cell;
  };

  /// Starts a search that sees nothing of earlier ones, in at most so many bytes. It takes no time to forget.
  void startAfresh(std::size_t bytes);
  /// Starts a search that may use what earlier ones of the same table size found.
  void startNext(std::size_t bytes);

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[hash & mask_]); }

  /// A copy, since another thread may replace the entry at any moment.
  Entry probe(std::uint64_t hash) const {
    for (const Slot& slot : buckets_[hash & mask_].slots) {
      const auto [owner, entry] = slot.read();
      if (owner == hash && entry.age >= oldestAge_) return entry;
    }
    return {};
  }

  void store(std::uint64_t hash, const Result& result);

 private:
  /// The hash is kept XORed with the entry. If two threads' writes mix, the slot then matches no position.
  class Slot {
   public:
    std::pair<std::uint64_t, Entry> read() const {
      const std::uint64_t entry = load(entry_);
      return {load(check_) ^ entry, std::bit_cast<Entry>(entry)};
    }
    void write(std::uint64_t hash, const Entry& entry) {
      const auto bits = std::bit_cast<std::uint64_t>(entry);
      save(entry_, bits);
      save(check_, hash ^ bits);
    }

   private:
#ifdef __wasm__
    // WebAssembly's atomics are all fully ordered, and so slow, but it defines what a race on plain memory may give.
    static std::uint64_t load(const volatile std::uint64_t& word) { return word; }
    static void save(volatile std::uint64_t& word, std::uint64_t value) { word = value; }
#else
    static std::uint64_t load(const std::uint64_t& word) { return __atomic_load_n(&word, __ATOMIC_RELAXED); }
    static void save(std::uint64_t& word, std::uint64_t value) { __atomic_store_n(&word, value, __ATOMIC_RELAXED); }
#endif

    std::uint64_t check_ = 0;
    std::uint64_t entry_ = 0;
  };

  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  /// Where the position belongs, and what is known of it so far.
  std::pair<Slot*, Entry> placeFor(std::uint64_t hash);

  LargeVector<Bucket> buckets_;
  std::uint64_t mask_ = 0;
  std::uint8_t age_ = 0;
  /// Older entries count as empty.
  std::uint8_t oldestAge_ = 1;
};

}  // namespace reversi
