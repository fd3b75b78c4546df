#include "coach/training/problem.hpp"

#include <algorithm>
#include <limits>

#include "coach/training/asset_list.hpp"
#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {

Problem Problem::toWin(std::string id, const Position& position, Square solution, int margin, Difficulty difficulty) {
  return {.id = std::move(id),
          .position = position,
          .goal = Goal::Win,
          .difficulty = difficulty,
          .best = {.moves = {solution}, .score = {margin * Score::kPerDisc, true}},
          .isOnlyWin = true};
}

Problem Problem::fromMistake(const Position& position, Square played, Square best) {
  return {.position = position, .goal = Goal::BetterMove, .best = {.moves = {best}}, .wrong = {{.moves = {played}}}};
}

Request Problem::reasonRequest() const {
  return coach::reasonRequest(position, {.best = best, .played = wrong.front()}, theme);
}

Json lineToJson(const Line& line) {
  return Json::array({writeMoves(line.moves, " "), line.score.centidiscs, line.score.exact});
}

std::optional<Line> lineFromJson(const Json& json, const Position& position) {
  const std::vector<Json> parts = json.items();
  if (parts.size() != 3) return std::nullopt;
  JsonReader read;
  Line line{read.require(loadSquares(parts[0])),
            {read.number(parts[1], -std::numeric_limits<int>::max()), read.flag(parts[2])}};
  if (read.failed() || !fits(line, position)) return std::nullopt;
  return line;
}

Json problemToJson(const Problem& problem) {
  std::vector<Json> wrong;
  for (const Line& line : problem.wrong) wrong.push_back(lineToJson(line));
  return Json::object({{"id", problem.id},
                       {"board", writeBoardRows(problem.position)},
                       {"theme", themeName(problem.theme)},
                       {"rating", problem.rating},
                       {"best", lineToJson(problem.best)},
                       {"wrong", Json::array(wrong)},
                       {"length", problem.length},
                       {"turns", problem.turns},
                       {"onlyWin", problem.isOnlyWin}});
}

std::optional<Problem> problemFromJson(const Json& json) {
  JsonReader read;
  Problem problem{.id = read.text(json["id"]),
                  .position = read.require(loadPosition(json["board"])),
                  .theme = read.require(parseTheme(read.text(json["theme"]))),
                  .rating = read.number(json["rating"], 0, 4000),
                  .isOnlyWin = read.flag(json["onlyWin"])};
  problem.best = read.require(lineFromJson(json["best"], problem.position));
  for (const Json& item : read.items(json["wrong"])) {
    problem.wrong.push_back(read.require(lineFromJson(item, problem.position)));
  }
  problem.length = read.number(json["length"], 1, std::ssize(problem.best.moves));
  problem.turns = read.number(json["turns"], 1, problem.length);
  if (read.failed() || problem.id.empty() || problem.wrong.empty()) return std::nullopt;
  return problem;
}

std::expected<std::vector<Problem>, Message> readProblems(std::string_view text) {
  return readAssetList(text, "problems", problemFromJson);
}

std::string writeProblems(const std::vector<Problem>& problems) {
  return writeAssetList(problems, "problems", problemToJson);
}

}  // namespace reversi::coach
