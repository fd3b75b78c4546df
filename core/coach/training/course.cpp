#include "coach/training/course.hpp"

#include "coach/training/asset_list.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

std::optional<Unit> loadUnit(const Json& json) {
  JsonReader read;
  Unit unit{.lesson = read.require(loadLesson(json)),
            .task = read.require(Wording::load(json["task"])),
            .counting = read.flag(json["counting"].orElse(false))};
  for (const Json& name : read.items(json["themes"])) unit.themes.push_back(read.require(parseTheme(read.text(name))));
  for (const Json& item : read.items(json["positions"])) {
    const Problem& problem = unit.positions.emplace_back(read.require(problemFromJson(item)));
    if (unit.counting) read.check(positionsAlong(problem.position, problem.best.moves).back().empties().empty());
  }
  if (read.failed() || unit.positions.empty()) return std::nullopt;
  return unit;
}

}  // namespace

std::expected<std::vector<Unit>, Message> readCourse(std::string_view text) {
  return readAssetList(text, "units", loadUnit);
}

}  // namespace reversi::coach
