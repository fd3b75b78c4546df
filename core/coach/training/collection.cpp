#include "coach/training/collection.hpp"

#include <algorithm>
#include <cstdlib>

#include "coach/training/asset_list.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

std::optional<Part> loadPart(const Json& json) {
  JsonReader read;
  Part part{read.number(json["lowest"], 0, 4000), read.number(json["highest"], 0, 4000)};
  for (const std::string& name : json["themes"].keys()) {
    part.themes.emplace_back(read.require(parseTheme(name)), read.number(json["themes"][name], 1, 1000));
  }
  return read.failed() ? std::nullopt : std::optional(part);
}

Json savePart(const Part& part) {
  std::vector<Json::Field> themes;
  for (const auto& [theme, count] : part.themes) themes.emplace_back(themeName(theme), count);
  return Json::object(
      {{"lowest", part.lowestRating}, {"highest", part.highestRating}, {"themes", Json::object(themes)}});
}

}  // namespace

int Part::count(std::optional<Theme> theme) const {
  int total = 0;
  for (const auto& [held, count] : themes) {
    if (held == theme.value_or(held)) total += count;
  }
  return total;
}

std::expected<std::vector<Part>, Message> readIndex(std::string_view text) {
  return readAssetList(text, "parts", loadPart);
}

std::string writeIndex(const std::vector<Part>& parts) { return writeAssetList(parts, "parts", savePart); }

std::string ratedFile(int part) { return "problems/rated-" + std::to_string(part + 1) + ".json"; }

std::vector<int> partsNear(const std::vector<Part>& parts, int rating, std::optional<Theme> theme) {
  const auto distance = [&](int index) {
    return std::max(parts[index].lowestRating - rating, rating - parts[index].highestRating);
  };
  std::vector<int> near;
  for (int index = 0; index < std::ssize(parts); ++index) {
    if (parts[index].count(theme) == 0) continue;
    near.insert(std::ranges::upper_bound(near, distance(index), {}, distance), index);
  }
  return near;
}

DailyPlace dailyPlace(Day day) {
  constexpr int kCycle = kDailyFiles * kDaysInFile;
  const int place = ((day + weekdayOf(0)) % kCycle + kCycle) % kCycle;
  return {place / kDaysInFile, place % kDaysInFile};
}

std::string dailyFile(int file) { return "problems/daily-" + std::to_string(file + 1) + ".json"; }

}  // namespace reversi::coach
