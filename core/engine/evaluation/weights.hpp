#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "engine/book.hpp"
#include "engine/evaluation/network.hpp"
#include "engine/evaluation/probcut.hpp"
#include "engine/large_pages.hpp"

namespace reversi {

/// Everything that the engine has learnt about one board size: the contents of assets/weights/SIZE.bin.
struct Weights {
  int size = 0;
  /// One for each row of the size's PatternSet.
  LargeVector<Row> rows;
  std::array<Head, kHeads> heads{};
  ProbCutFit probCut;
  Book book;

  bool operator==(const Weights&) const = default;

  /// Says why when the bytes are not a whole, undamaged file for this size and this engine.
  static std::expected<Weights, std::string> decode(int size, std::string_view bytes);
  std::string encode() const;
};

}  // namespace reversi
