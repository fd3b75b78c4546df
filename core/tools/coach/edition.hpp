#pragma once

#include <filesystem>
#include <vector>

#include "coach/training/problem.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi::coach {

/// The rated and daily puzzles of a folder of assets, without their division into files.
struct Edition {
  std::vector<Problem> rated;
  /// By day of the cycle.
  std::vector<Problem> daily;

  static Edition read(const std::filesystem::path& assets);
  /// Writes the rated puzzles in order of rating, and their index.
  void write(const std::filesystem::path& assets) const;
};

/// Throws CommandError, with the path, where `read` refuses the file.
template <typename Item>
std::vector<Item> readAssetFile(const std::filesystem::path& path,
                                std::expected<std::vector<Item>, Message> (*read)(std::string_view)) {
  auto items = read(readFile(path));
  if (!items) throw CommandError(path.string() + ": " + english()(items.error()));
  return std::move(*items);
}

}  // namespace reversi::coach
