#include "engine/book.hpp"

#include <algorithm>
#include <utility>

#include "rules/board.hpp"
#include "rules/symmetry.hpp"

namespace reversi {
namespace {

using G = Geometry<8>;
using Key = std::pair<std::uint64_t, std::uint64_t>;

Key keyOf(const Book::Entry& entry) { return {entry.mover, entry.opponent}; }

/// The position's image that sorts first, and the symmetry that makes it.
std::pair<Key, Symmetry> firstImage(const Position& position) {
  const auto imageKey = [&](Symmetry symmetry) {
    const auto board = Board<G>::from(symmetry.apply(position));
    return Key{board.mover, board.opponent};
  };
  const Symmetry first = std::ranges::min(kSymmetries, {}, imageKey);
  return {imageKey(first), first};
}

}  // namespace

std::optional<Book::Advice> Book::find(const Position& position) const {
  if (entries.empty() || position.size() > G::kSize) return std::nullopt;
  const auto [key, symmetry] = firstImage(position);
  const auto found = std::ranges::lower_bound(entries, key, {}, keyOf);
  if (found == entries.end() || keyOf(*found) != key) return std::nullopt;
  const Square move = symmetry.inverse().apply(G::squareOf(found->cell), position.size());
  if (position.whyIllegal(move)) return std::nullopt;
  return Advice{move, found->centidiscs};
}

void Book::add(const Position& position, const Advice& advice) {
  const auto [key, symmetry] = firstImage(position);
  entries.insert(std::ranges::lower_bound(entries, key, {}, keyOf),
                 {key.first, key.second, G::cellOf(symmetry.apply(advice.move, position.size())), advice.centidiscs});
}

}  // namespace reversi
