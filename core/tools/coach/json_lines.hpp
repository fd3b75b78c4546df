#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/json.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi::coach {

/// A file with an item on each line. `writer` names the command that makes such files, for the error.
template <typename Item>
std::vector<Item> readJsonLines(const std::string& path, std::optional<Item> (*load)(const Json&),
                                const std::string& writer) {
  const std::string text = readFile(path);
  std::vector<Item> items;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    auto item = load(Json::parse(line));
    if (!item) throw CommandError(path + ", line " + std::to_string(number) + ": not a line of " + writer);
    items.push_back(std::move(*item));
  }
  return items;
}

}  // namespace reversi::coach
