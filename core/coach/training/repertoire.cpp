#include "coach/training/repertoire.hpp"

#include <algorithm>
#include <charconv>

#include "notation/move_text.hpp"
#include "rules/position_key.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi::coach {
namespace {

bool continues(const Repertoire::Prepared& longer, const Repertoire::Prepared& shorter) {
  const std::string& moves = longer.line.moves;
  const std::size_t length = shorter.line.moves.size();
  // On a wide board, a1 does not begin a10.
  return longer.side == shorter.side && longer.line.size == shorter.line.size &&
         moves.starts_with(shorter.line.moves) && !isDigit(moves[length]);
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

std::string Repertoire::Prepared::name() const {
  return std::string(colorName(side)) + '/' + std::to_string(line.size) + '/' + line.moves;
}

std::optional<Repertoire::Prepared> Repertoire::Prepared::load(const Json& saved) {
  JsonReader read;
  const Color side = read.flag(saved["black"]) ? Color::Black : Color::White;
  const int size = read.number(saved["size"]);
  if (read.failed() || !isBoardSize(size)) return std::nullopt;
  const auto tree = readMoves(Position::start(size), read.text(saved["moves"]));
  const auto line = tree ? OpeningLine::to(*tree, tree->lineEnd()) : std::nullopt;
  return line ? std::optional(Prepared{side, *line}) : std::nullopt;
}

Json Repertoire::Prepared::save() const {
  return Json::object({{"black", side == Color::Black}, {"size", line.size}, {"moves", line.moves}});
}

std::string Repertoire::nameOf(const Position& position) { return base36(keyOf(position)); }

Repertoire::Added Repertoire::outcomeOfAdding(const Prepared& prepared) const {
  int others = 0;
  for (const auto& [name, kept] : lines_) {
    if (continues(kept.prepared, prepared)) return Added::Known;
    if (!continues(prepared, kept.prepared)) ++others;
  }
  return others >= kMostLines ? Added::NoRoom : Added::New;
}

std::vector<Repertoire::Prepared> Repertoire::linesContinuedBy(const Prepared& prepared) const {
  std::vector<Prepared> shorter;
  for (const auto& [name, kept] : lines_) {
    if (continues(prepared, kept.prepared)) shorter.push_back(kept.prepared);
  }
  return shorter;
}

void Repertoire::insert(const Prepared& prepared) {
  const auto [entry, isNew] = lines_.emplace(prepared.name(), Kept{prepared});
  if (!isNew) return;
  const GameTree tree = prepared.line.played();
  for (const NodeId node : tree.nodes()) {
    // The four first moves are alike, so there is nothing to learn of them.
    const bool isChoice = node != GameTree::kRoot && !tree[node].children.empty();
    const Step step{keyOf(tree[node].position), isChoice && tree[node].position.toMove() == prepared.side};
    entry->second.steps.push_back(step);
    positions_[prepared.side].insert(step.key);
  }
}

void Repertoire::erase(const std::string& name) {
  const auto entry = lines_.extract(name);
  if (!entry) return;
  std::multiset<std::uint64_t>& positions = positions_[entry.mapped().prepared.side];
  for (const Step& step : entry.mapped().steps) positions.erase(positions.find(step.key));
}

void Repertoire::setSchedule(const std::string& positionName, const Schedule& schedule) {
  std::uint64_t key = 0;
  std::from_chars(positionName.data(), positionName.data() + positionName.size(), key, 36);
  schedules_[key] = schedule;
}

std::vector<Repertoire::Prepared> Repertoire::lines() const {
  std::vector<Prepared> lines;
  lines.reserve(lines_.size());
  for (const auto& [name, kept] : lines_) lines.push_back(kept.prepared);
  std::ranges::sort(lines);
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
  return std::ranges::count(stepsOf(prepared), keyOf(position), &Step::key) > 0;
}

int Repertoire::dueCount(Time now) const {
  std::set<std::uint64_t> due;
  for (const auto& [name, kept] : lines_) {
    for (const Step& step : kept.steps) {
      if (isDue(step, now)) due.insert(step.key);
    }
  }
  return static_cast<int>(due.size());
}

int Repertoire::dueCount(const Prepared& prepared, Time now) const {
  return static_cast<int>(std::ranges::count_if(stepsOf(prepared), [&](const Step& step) { return isDue(step, now); }));
}

bool Repertoire::leadsToDue(const Position& position, Color side, Time now) const {
  const std::uint64_t key = keyOf(position);
  return std::ranges::any_of(lines_, [&](const auto& entry) {
    const std::vector<Step>& steps = entry.second.steps;
    return entry.second.prepared.side == side && std::any_of(std::ranges::find(steps, key, &Step::key), steps.end(),
                                                             [&](const Step& step) { return isDue(step, now); });
  });
}

std::span<const Repertoire::Step> Repertoire::stepsOf(const Prepared& prepared) const {
  const auto found = lines_.find(prepared.name());
  if (found == lines_.end()) return {};
  return found->second.steps;
}

bool Repertoire::isDue(const Step& step, Time now) const {
  const auto found = schedules_.find(step.key);
  return step.asks && (found == schedules_.end() || found->second.isDue(now));
}

}  // namespace reversi::coach
