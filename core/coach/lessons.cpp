#include "coach/lessons.hpp"

#include <algorithm>

#include "coach/analysis.hpp"
#include "coach/stored_text.hpp"

namespace reversi::coach {
namespace {

constexpr int kLessonsVersion = 1;

bool loadKey(const Json& json, std::string& key) {
  key = json.string().value_or("");
  return !key.empty();
}

/// A list that is left out is empty.
std::optional<std::vector<Square>> loadList(const Json& json) {
  return json.isNull() ? std::vector<Square>() : loadSquares(json);
}

bool loadSet(const Json& json, int size, SquareSet& set) {
  const auto squares = loadList(json);
  if (!squares) return false;
  for (const Square square : *squares) set.insert(square);
  return (set - SquareSet::board(size)).empty();
}

std::vector<Square> lineOf(const LessonStep& step, Square move) {
  std::vector<Square> line{move};
  for (const Square next : step.reply) line.push_back(next);
  return line;
}

bool loadStep(const Json& json, LessonStep& step) {
  const auto position = loadPosition(json["board"]);
  const auto reply = loadList(json["reply"]);
  if (!position || !reply) return false;
  step.position = *position;
  step.reply = *reply;
  const int size = position->size();
  return loadKey(json["text"], step.text) && loadKey(json["success"], step.success) &&
         loadKey(json["hint"], step.hint) && loadSet(json["marks"], size, step.marks) &&
         loadSet(json["successMarks"], size, step.successMarks) && loadSet(json["accepted"], size, step.accepted) &&
         !step.accepted.empty() && std::all_of(step.accepted.begin(), step.accepted.end(), [&](Square move) {
           return fits({.moves = lineOf(step, move)}, step.position);
         });
}

bool loadLesson(const Json& json, Lesson& lesson) {
  for (const Json& step : json["steps"].items()) {
    if (!loadStep(step, lesson.steps.emplace_back())) return false;
  }
  return loadKey(json["id"], lesson.id) && loadKey(json["title"], lesson.title) &&
         loadKey(json["summary"], lesson.summary) && !lesson.steps.empty();
}

}  // namespace

GameTree LessonStep::playOut(Square move) const {
  GameTree game(position);
  NodeId node = GameTree::kRoot;
  for (const Square next : lineOf(*this, move)) node = game.play(node, next).value_or(node);
  return game;
}

std::expected<std::vector<Lesson>, Message> readLessons(std::string_view text) {
  const Json file = Json::parse(text);
  if (auto fault = versionFault(file, kLessonsVersion)) return std::unexpected(std::move(*fault));
  std::vector<Lesson> lessons;
  for (const Json& item : file["lessons"].items()) {
    if (!loadLesson(item, lessons.emplace_back())) return damaged("lessons", lessons.size() - 1);
  }
  if (lessons.empty()) return damaged("lessons");
  return lessons;
}

}  // namespace reversi::coach
