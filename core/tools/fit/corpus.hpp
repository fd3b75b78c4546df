#pragma once

#include <filesystem>
#include <vector>

#include "tools/fit/self_play.hpp"

namespace reversi {

/// A folder of labelled games of one size or variant, in parts that are numbered from 1.
class Corpus {
 public:
  Corpus(std::filesystem::path folder, Rules rules) : folder_(std::move(folder)), rules_(rules) {}

  /// How many parts there are before the first gap.
  int parts() const;
  std::vector<SelfPlayGame> read(int part) const;
  void write(int part, const std::vector<SelfPlayGame>& games) const;

  /// A part's random numbers depend only on the seed and its number, so a run can be resumed.
  static Random randomFor(int part, std::uint64_t seed);

 private:
  std::filesystem::path pathOf(int part) const;

  std::filesystem::path folder_;
  Rules rules_;
};

}  // namespace reversi
