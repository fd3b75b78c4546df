#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/stored_text.hpp"

// Every shipped file of the Train tab is one list under a name: {"version":1,"puzzles":[...]}.
namespace reversi::coach {

inline constexpr int kAssetVersion = 1;

/// An empty list, or an item that `load` refuses, is damage.
template <typename Item>
std::expected<std::vector<Item>, Message> readAssetList(std::string_view text, const std::string& name,
                                                        std::optional<Item> (*load)(const Json&)) {
  const Json file = Json::parse(text);
  if (auto fault = versionFault(file, kAssetVersion)) return std::unexpected(std::move(*fault));
  std::vector<Item> items;
  for (const Json& json : file[name].items()) {
    auto item = load(json);
    if (!item) return damaged(name, items.size());
    items.push_back(std::move(*item));
  }
  if (items.empty()) return damaged(name);
  return items;
}

/// One item to a line.
template <typename Item>
std::string writeAssetList(const std::vector<Item>& items, const std::string& name, Json (*save)(const Item&)) {
  std::string text = R"({"version":)" + std::to_string(kAssetVersion) + ",\"" + name + "\":[";
  for (const Item& item : items) {
    text += &item == items.data() ? "\n" : ",\n";
    text += save(item).dump();
  }
  return text + "\n]}\n";
}

}  // namespace reversi::coach
