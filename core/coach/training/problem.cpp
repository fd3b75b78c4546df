#include "coach/training/problem.hpp"

#include <algorithm>
#include <limits>

#include "coach/training/asset_list.hpp"
#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {

Json Check::save() const {
  if (isProof()) return Json::object({{"lead", lead}, {"proved", true}});
  return Json::object({{"lead", lead}, {"depths", Json::array({depths.begin(), depths.end()})}});
}

std::optional<Check> Check::load(const Json& saved) {
  JsonReader read;
  Check check{read.number(saved["lead"], 1)};
  for (const Json& depth : saved["depths"].items()) check.depths.push_back(read.number(depth, 1));
  read.check(check.isProof() == saved["proved"].boolean().value_or(false));
  return read.failed() ? std::nullopt : std::optional(std::move(check));
}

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

std::vector<int> Problem::askedPlies() const {
  const std::vector<Position> along = positionsAlong(position, best.moves);
  std::vector<int> plies;
  for (int ply = 0; ply < length && std::ssize(plies) < turns; ++ply) {
    if (along[ply].toMove() == position.toMove()) plies.push_back(ply);
  }
  return plies;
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
  std::vector<Json> checks;
  for (const Check& check : problem.checks) checks.push_back(check.save());
  std::vector<Json::Field> fields{{"id", problem.id},
                                  {"board", writeBoardRows(problem.position)},
                                  {"theme", themeName(problem.theme)},
                                  {"rating", problem.rating},
                                  {"best", lineToJson(problem.best)},
                                  {"wrong", Json::array(wrong)},
                                  {"length", problem.length},
                                  {"turns", problem.turns},
                                  {"onlyWin", problem.isOnlyWin},
                                  {"checks", Json::array(checks)}};
  if (const auto& ids = problem.formerIds; !ids.empty())
    fields.emplace_back("formerIds", Json::array({ids.begin(), ids.end()}));
  return Json::object(fields);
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
  for (const Json& item : json["checks"].items()) problem.checks.push_back(read.require(Check::load(item)));
  for (const Json& id : json["formerIds"].items()) problem.formerIds.push_back(read.text(id));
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
