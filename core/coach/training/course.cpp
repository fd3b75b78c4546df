#include "coach/training/course.hpp"

#include "coach/stored_text.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

constexpr int kCourseVersion = 1;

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
  const Json file = Json::parse(text);
  if (auto fault = versionFault(file, kCourseVersion)) return std::unexpected(std::move(*fault));
  std::vector<Unit> units;
  for (const Json& item : file["units"].items()) {
    auto unit = loadUnit(item);
    if (!unit) return damaged("units", units.size());
    units.push_back(std::move(*unit));
  }
  if (units.empty()) return damaged("units");
  return units;
}

}  // namespace reversi::coach
