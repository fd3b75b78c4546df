#include "coach/training/repertoire.hpp"

#include <algorithm>
#include <charconv>

#include "coach/stored_text.hpp"
#include "notation/move_text.hpp"
#include "rules/position_key.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi::coach {
namespace {

constexpr int kMostRevisions = 1'000'000'000;

bool continues(const Repertoire::Prepared& longer, const Repertoire::Prepared& shorter) {
  const std::string& moves = longer.line.moves;
  const std::size_t length = shorter.line.moves.size();
  // On a wide board, a1 does not begin a10.
  return longer.side == shorter.side && longer.line.size == shorter.line.size &&
         moves.starts_with(shorter.line.moves) && !isDigit(moves[length]);
}

std::optional<Repertoire::Prepared> loadPrepared(const Json& json) {
  JsonReader read;
  const Color side = read.flag(json["black"]) ? Color::Black : Color::White;
  const int size = read.number(json["size"]);
  if (read.failed() || !isBoardSize(size)) return std::nullopt;
  const auto tree = readMoves(Position::start(size), read.text(json["moves"]));
  const auto line = tree ? OpeningLine::to(*tree, tree->lineEnd()) : std::nullopt;
  return line ? std::optional(Repertoire::Prepared{side, *line}) : std::nullopt;
}

}  // namespace

std::optional<OpeningLine> OpeningLine::to(const GameTree& tree, NodeId node) {
  const int size = tree.size();
  std::vector<Square> moves = tree.movesTo(node);
  if (moves.size() < 2 || tree.start() != Position::start(size)) return std::nullopt;
  moves.resize(std::min<std::size_t>(moves.size(), kMostMoves));
  const Symmetry turn = *std::ranges::find_if(kSymmetries, [&](Symmetry symmetry) {
    return symmetry.apply(moves.front(), size) == Square(size / 2 + 1, size / 2);
  });
  for (Square& move : moves) move = turn.apply(move, size);
  return OpeningLine{size, writeMoves(moves)};
}

std::vector<OpeningLine> OpeningLine::allIn(const GameTree& tree) {
  std::vector<OpeningLine> lines;
  for (const NodeId node : tree.nodes()) {
    const int number = tree[node].number;
    if (number > kMostMoves || (number < kMostMoves && !tree[node].children.empty())) continue;
    if (const auto line = to(tree, node)) lines.push_back(*line);
  }
  return lines;
}

GameTree OpeningLine::played() const { return *readMoves(Position::start(size), moves); }

Repertoire::Added Repertoire::add(const Prepared& prepared) {
  int others = 0;
  for (const auto& [kept, record] : records_) {
    if (record.isKept() && continues(kept, prepared)) return Added::Known;
    if (record.isKept() && !continues(prepared, kept)) ++others;
  }
  if (others >= kMostLines) return Added::NoRoom;
  for (auto& [kept, record] : records_) {
    if (record.isKept() && continues(prepared, kept)) ++record.revision;
  }
  Record& record = recordOf(prepared);
  ++record.revision;
  for (const Step& step : record.steps) positions_[prepared.side].insert(step.key);
  return Added::New;
}

void Repertoire::remove(const Prepared& prepared) {
  if (Record& record = recordOf(prepared); record.isKept()) ++record.revision;
  gatherPositions();
}

std::vector<Repertoire::Prepared> Repertoire::lines() const {
  std::vector<Prepared> lines;
  for (const auto& [prepared, record] : records_) {
    if (record.isKept()) lines.push_back(prepared);
  }
  return lines;
}

SquareSet Repertoire::movesFrom(const Position& position, Color side) const {
  SquareSet moves;
  if (!positions_[side].contains(keyOf(position))) return moves;
  for (const Square move : position.legalMoves()) {
    if (positions_[side].contains(keyOf(position.afterTurn(move)))) moves.insert(move);
  }
  return moves;
}

Repertoire::Departure Repertoire::departureOf(const GameTree& game, NodeId last, Color side) const {
  // A game may come back by another order of moves.
  NodeId kept = GameTree::kRoot;
  for (const NodeId node : game.pathTo(last)) {
    if (game[node].number > OpeningLine::kMostMoves) break;
    if (positions_[side].contains(keyOf(game[node].position))) kept = node;
  }
  return {game[kept].number, movesFrom(game[kept].position, side)};
}

bool Repertoire::reaches(const Prepared& prepared, const Position& position) const {
  return std::ranges::count(records_.at(prepared).steps, keyOf(position), &Step::key) > 0;
}

void Repertoire::recordAttempt(const Position& position, bool solved, Time now) {
  schedules_[keyOf(position)].record(solved, now);
}

int Repertoire::dueCount(Time now) const {
  std::set<std::uint64_t> due;
  for (const auto& [prepared, record] : records_) {
    for (const Step& step : record.steps) {
      if (record.isKept() && isDue(step, now)) due.insert(step.key);
    }
  }
  return static_cast<int>(due.size());
}

int Repertoire::dueCount(const Prepared& prepared, Time now) const {
  return static_cast<int>(
      std::ranges::count_if(records_.at(prepared).steps, [&](const Step& step) { return isDue(step, now); }));
}

bool Repertoire::leadsToDue(const Position& position, Color side, Time now) const {
  const std::uint64_t key = keyOf(position);
  return std::ranges::any_of(records_, [&](const auto& entry) {
    const std::vector<Step>& steps = entry.second.steps;
    return entry.first.side == side && entry.second.isKept() &&
           std::any_of(std::ranges::find(steps, key, &Step::key), steps.end(),
                       [&](const Step& step) { return isDue(step, now); });
  });
}

void Repertoire::merge(const Repertoire& other) {
  for (const auto& [prepared, record] : other.records_) {
    if (Record& own = records_[prepared]; record.revision >= own.revision) own = record;
  }
  for (const auto& [key, schedule] : other.schedules_) {
    if (Schedule& own = schedules_[key]; schedule.rank() > own.rank()) own = schedule;
  }
  gatherPositions();
}

Json Repertoire::save() const {
  std::vector<Json> lines;
  lines.reserve(records_.size());
  for (const auto& [prepared, record] : records_) {
    lines.push_back(Json::object({{"black", prepared.side == Color::Black},
                                  {"size", prepared.line.size},
                                  {"moves", prepared.line.moves},
                                  {"revision", record.revision}}));
  }
  std::vector<Json> schedules;
  schedules.reserve(schedules_.size());
  for (const auto& [key, schedule] : schedules_) schedules.push_back(schedule.saveWith({{"position", base36(key)}}));
  return Json::object({{"version", kVersion}, {"lines", Json::array(lines)}, {"schedules", Json::array(schedules)}});
}

std::expected<Repertoire, Message> Repertoire::load(const Json& saved) {
  if (auto fault = versionFault(saved, kVersion)) return std::unexpected(std::move(*fault));
  Repertoire repertoire;
  JsonReader read;
  for (const Json& item : read.items(saved["lines"])) {
    const auto prepared = loadPrepared(item);
    if (!prepared) return damaged("lines");
    repertoire.recordOf(*prepared).revision = read.number(item["revision"], 0, kMostRevisions);
  }
  if (read.failed()) return damaged("lines");
  for (const Json& item : read.items(saved["schedules"])) {
    const std::string name = read.text(item["position"]);
    std::uint64_t key = 0;
    std::from_chars(name.data(), name.data() + name.size(), key, 36);
    read.check(base36(key) == name);
    repertoire.schedules_[key] = read.require(Schedule::load(item));
  }
  if (read.failed()) return damaged("schedules");
  repertoire.gatherPositions();
  return repertoire;
}

Repertoire::Record& Repertoire::recordOf(const Prepared& prepared) {
  Record& record = records_[prepared];
  if (!record.steps.empty()) return record;
  const GameTree tree = prepared.line.played();
  for (const NodeId node : tree.nodes()) {
    // The four first moves are alike, so there is nothing to learn of them.
    const bool isChoice = node != GameTree::kRoot && !tree[node].children.empty();
    record.steps.push_back({keyOf(tree[node].position), isChoice && tree[node].position.toMove() == prepared.side});
  }
  return record;
}

bool Repertoire::isDue(const Step& step, Time now) const {
  const auto found = schedules_.find(step.key);
  return step.asks && (found == schedules_.end() || found->second.isDue(now));
}

void Repertoire::gatherPositions() {
  positions_ = {};
  for (const auto& [prepared, record] : records_) {
    for (const Step& step : record.steps) {
      if (record.isKept()) positions_[prepared.side].insert(step.key);
    }
  }
}

}  // namespace reversi::coach
