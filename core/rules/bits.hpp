#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

// Bit sets of one word or several, behind the same free functions, so that one template serves every board size.
namespace reversi {

template <int Words>
struct WideBits {
  std::array<std::uint64_t, Words> words{};

  bool operator==(const WideBits&) const = default;

  constexpr WideBits& operator&=(const WideBits& other) {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  constexpr WideBits& operator|=(const WideBits& other) {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  constexpr WideBits& operator^=(const WideBits& other) {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) words[i] ^= other.words[i];
    return *this;
  }
  friend constexpr WideBits operator&(WideBits left, const WideBits& right) { return left &= right; }
  friend constexpr WideBits operator|(WideBits left, const WideBits& right) { return left |= right; }
  friend constexpr WideBits operator^(WideBits left, const WideBits& right) { return left ^= right; }
  friend constexpr WideBits operator~(WideBits bits) {
#pragma GCC unroll 4
    for (auto& word : bits.words) word = ~word;
    return bits;
  }
};

template <typename Bits>
constexpr Bits singleBit(int index) {
  if constexpr (std::is_integral_v<Bits>) {
    return Bits{1} << index;
  } else {
    Bits bits;
    // Choosing a word by its index would send the set through memory.
    constexpr int kWords = sizeof bits / sizeof(std::uint64_t);
#pragma GCC unroll 4
    for (int i = 0; i < kWords; ++i) bits.words[i] = std::uint64_t{index >> 6 == i} << (index & 63);
    return bits;
  }
}

constexpr bool any(std::uint64_t bits) { return bits != 0; }
constexpr int popCount(std::uint64_t bits) { return std::popcount(bits); }
constexpr bool testBit(std::uint64_t bits, int index) { return (bits >> index & 1) != 0; }

/// Clears the lowest set bit and returns its index. There must be one.
constexpr int popLowest(std::uint64_t& bits) {
  const int index = std::countr_zero(bits);
  bits &= bits - 1;
  return index;
}

template <int Words>
constexpr bool any(const WideBits<Words>& bits) {
  std::uint64_t merged = 0;
#pragma GCC unroll 4
  for (const auto word : bits.words) merged |= word;
  return merged != 0;
}

template <int Words>
constexpr int popCount(const WideBits<Words>& bits) {
  int count = 0;
#pragma GCC unroll 4
  for (const auto word : bits.words) count += std::popcount(word);
  return count;
}

template <int Words>
constexpr bool testBit(const WideBits<Words>& bits, int index) {
  return testBit(bits.words[index >> 6], index & 63);
}

template <int Words>
constexpr int popLowest(WideBits<Words>& bits) {
  int word = 0;
  while (word < Words - 1 && bits.words[word] == 0) ++word;
  return word * 64 + popLowest(bits.words[word]);
}

/// Calls `visit(index)` for each set bit, lowest first.
[[gnu::always_inline]] constexpr void forEachBit(std::uint64_t bits, auto&& visit) {
  while (bits != 0) visit(popLowest(bits));
}

template <int Words>
[[gnu::always_inline]] constexpr void forEachBit(const WideBits<Words>& bits, auto&& visit) {
  for (int word = 0; word < Words; ++word) {
    for (std::uint64_t rest = bits.words[word]; rest != 0;) visit(word * 64 + popLowest(rest));
  }
}

}  // namespace reversi
