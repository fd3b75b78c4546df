#include "coach/training/training.hpp"

#include <algorithm>
#include <tuple>

#include "coach/stored_text.hpp"
#include "notation/board_string.hpp"

namespace reversi::coach {
namespace {

bool contains(const std::vector<std::string>& ids, std::string_view id) {
  return std::ranges::find(ids, id) != ids.end();
}

void insert(std::vector<std::string>& ids, std::string_view id) {
  if (!contains(ids, id)) ids.emplace_back(id);
}

bool loadIds(const Json& json, std::vector<std::string>& ids) {
  for (const Json& item : json.items()) {
    const auto id = item.string();
    if (!id) return false;
    insert(ids, *id);
  }
  return json.isArray();
}

std::optional<PersonalPuzzle> loadPersonalPuzzle(const Json& json) {
  const auto position = loadPosition(json["board"]);
  if (!position) return std::nullopt;
  const auto played = loadMove(json["played"], *position);
  const auto best = loadMove(json["best"], *position);
  const auto schedule = Schedule::load(json);
  if (!played || !best || played == best || !schedule) return std::nullopt;
  return PersonalPuzzle{*schedule, *position, *played, *best, json["own"].boolean().value_or(false)};
}

}  // namespace

int Training::addErrors(const Report& report, Color side, bool isOwn, Time now) {
  const auto isErrorOfSide = [side](const MoveReport& move) { return move.side() == side && move.isError(); };
  int added = 0;
  for (const MoveReport& move : report.moves) {
    if (!isErrorOfSide(move) || find(move.position) != nullptr) continue;
    const auto worse = std::ranges::count_if(report.moves, [&](const MoveReport& other) {
      return isErrorOfSide(other) &&
             std::pair(other.verdict->accuracy, &other) < std::pair(move.verdict->accuracy, &move);
    });
    if (worse >= kMostPuzzlesPerGame) continue;
    personal_.push_back({{.due = now}, move.position, move.move, move.analysis->best.moves.front(), isOwn});
    ++added;
  }
  return added;
}

void Training::recordAttempt(const Position& position, bool solved, Time now) {
  if (PersonalPuzzle* puzzle = find(position)) puzzle->record(solved, now);
}

void Training::dismiss(const Position& position, Time now) {
  // It stays on record, so that neither its game nor an old backup brings it back.
  if (PersonalPuzzle* puzzle = find(position)) puzzle->retire(now);
}

const PersonalPuzzle* Training::puzzleAt(const Position& position) const {
  const auto found = std::ranges::find(personal_, position, &PersonalPuzzle::position);
  return found == personal_.end() ? nullptr : &*found;
}

int Training::dueCount(Time now) const {
  return static_cast<int>(
      std::ranges::count_if(personal_, [now](const PersonalPuzzle& puzzle) { return puzzle.isDue(now); }));
}

std::optional<PersonalPuzzle> Training::nextPuzzle(Time now) const {
  std::optional<PersonalPuzzle> next;
  for (const PersonalPuzzle& puzzle : personal_) {
    if (!puzzle.isLearnt() && (!next || puzzle.waitFrom(now) < next->waitFrom(now))) next = puzzle;
  }
  return next;
}

void Training::markSolved(std::string_view puzzleId) { insert(solved_, puzzleId); }

bool Training::isSolved(std::string_view puzzleId) const { return contains(solved_, puzzleId); }

void Training::markFinished(std::string_view lessonId) { insert(finished_, lessonId); }

bool Training::isFinished(std::string_view lessonId) const { return contains(finished_, lessonId); }

void Training::merge(const Training& other) {
  for (const PersonalPuzzle& puzzle : other.personal_) keepLater(puzzle);
  for (const std::string& id : other.solved_) markSolved(id);
  for (const std::string& id : other.finished_) markFinished(id);
}

Json Training::save() const {
  std::vector<Json> personal;
  personal.reserve(personal_.size());
  for (const PersonalPuzzle& puzzle : personal_) {
    std::vector<Json::Field> fields{
        {"board", writeBoardRows(puzzle.position)}, {"played", puzzle.played.name()}, {"best", puzzle.best.name()}};
    if (puzzle.isOwn) fields.emplace_back("own", true);
    personal.push_back(puzzle.saveWith(std::move(fields)));
  }
  return Json::object({{"version", kVersion},
                       {"personal", Json::array(personal)},
                       {"solved", Json::array({solved_.begin(), solved_.end()})},
                       {"lessons", Json::array({finished_.begin(), finished_.end()})}});
}

std::expected<Training, Message> Training::load(const Json& saved) {
  if (auto fault = versionFault(saved, kVersion)) return std::unexpected(std::move(*fault));
  Training training;
  if (!loadIds(saved["solved"], training.solved_)) return damaged("solved");
  if (!loadIds(saved["lessons"], training.finished_)) return damaged("lessons");
  if (!saved["personal"].isArray()) return damaged("personal");
  const auto items = saved["personal"].items();
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto puzzle = loadPersonalPuzzle(items[i]);
    if (!puzzle) return damaged("personal", i);
    training.keepLater(*puzzle);
  }
  return training;
}

PersonalPuzzle* Training::find(const Position& position) {
  const auto found = std::ranges::find(personal_, position, &PersonalPuzzle::position);
  return found == personal_.end() ? nullptr : &*found;
}

void Training::keepLater(const PersonalPuzzle& puzzle) {
  const auto rank = [](const PersonalPuzzle& of) { return std::tuple(of.rank(), of.best, of.played, of.isOwn); };
  PersonalPuzzle* known = find(puzzle.position);
  if (known == nullptr) {
    personal_.push_back(puzzle);
  } else if (rank(puzzle) > rank(*known)) {
    *known = puzzle;
  }
}

}  // namespace reversi::coach
