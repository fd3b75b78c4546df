#include "rules/position_key.hpp"

#include <algorithm>
#include <utility>

#include "rules/random.hpp"

namespace reversi {
namespace {

/// Zobrist hashing: a random number for each disc, and for each game and side to move.
struct HashNumbers {
  HashNumbers() {
    Random random(1);
    for (auto* numbers : {&discs.black, &discs.white, &turns.black, &turns.white}) {
      for (std::uint64_t& number : *numbers) number = random.next() >> (64 - PositionKey::kBits);
    }
  }

  using Numbers = std::array<std::uint64_t, std::size_t{kMaxSize} * kMaxSize>;
  ByColor<Numbers> discs;
  ByColor<Numbers> turns;
};

const HashNumbers& hashNumbers() {
  static const HashNumbers numbers;
  return numbers;
}

}  // namespace

PositionKey::PositionKey(const Position& position) : position_(position) {
  for (const Color color : kColors) toggle(position.discs(color), color);
}

void PositionKey::become(const Position& next) {
  for (const Color color : kColors) {
    toggle((position_.discs(color) - next.discs(color)) | (next.discs(color) - position_.discs(color)), color);
  }
  position_ = next;
}

std::uint64_t PositionKey::value() const {
  const int game = position_.size() + kMaxSize * std::to_underlying(position_.rules().variant());
  return std::ranges::min(hashes_) ^ hashNumbers().turns[position_.toMove()][game];
}

Square PositionKey::nameOf(Square move) const {
  const std::uint64_t least = std::ranges::min(hashes_);
  Square name(kMaxSize - 1, kMaxSize - 1);
  for (std::size_t i = 0; i < hashes_.size(); ++i) {
    if (hashes_[i] == least) name = std::min(name, kSymmetries[i].apply(move, position_.size()));
  }
  return name;
}

void PositionKey::toggle(const SquareSet& squares, Color color) {
  const auto& numbers = hashNumbers().discs[color];
  for (const Square square : squares) {
    for (std::size_t i = 0; i < hashes_.size(); ++i) {
      hashes_[i] ^= numbers[kSymmetries[i].apply(square, position_.size()).index()];
    }
  }
}

}  // namespace reversi
