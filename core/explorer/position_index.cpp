#include "explorer/position_index.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "rules/position_key.hpp"
#include "store/game_fact.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace reversi {
namespace {

constexpr int kMoveBits = 64 - PositionKey::kBits;
/// In place of a square, after the last move.
constexpr std::uint64_t kNoMove = std::uint64_t{kMaxSize} * kMaxSize;

int discsIn(const Position& position) { return position.count(Color::Black) + position.count(Color::White); }

/// The first number of four digits, or 0. A date that stayed as written, such as 06.05.2024, still tells its year.
std::int16_t yearIn(std::string date) {
  std::ranges::replace_if(date, std::not_fn(isDigit), ' ');
  for (const std::string_view number : split(date, ' ')) {
    if (number.size() == 4) return static_cast<std::int16_t>(parseInt(number).value_or(0));
  }
  return 0;
}

/// Of moves that are alike, the one furthest right stands for them, as f5 does by custom.
std::vector<ExploredMove> movesOf(const Position& position, std::array<Results, kNoMove + 1> byName) {
  const PositionKey key(position);
  std::map<Square, Square> shown;
  for (const Square move : position.legalMoves()) {
    Square& chosen = shown.emplace(key.nameOf(move), move).first->second;
    if (move.column() >= chosen.column()) chosen = move;
  }
  std::vector<ExploredMove> moves;
  for (const auto& [name, move] : shown) {
    if (byName[name.index()].games > 0) moves.push_back({move, byName[name.index()]});
  }
  std::ranges::sort(moves, [](const ExploredMove& a, const ExploredMove& b) {
    return std::tie(b.results.games, a.move) < std::tie(a.results.games, b.move);
  });
  return moves;
}

}  // namespace

void Results::add(Outcome outcome) {
  ++games;
  if (outcome == Outcome::Black) ++black;
  if (outcome == Outcome::Draw) ++draws;
  if (outcome == Outcome::White) ++white;
}

void PositionIndex::add(const Game& game) {
  const Position& start = game.tree[GameTree::kRoot].position;
  Line line{.line = digest(pathOf(game)),
            .ownSide = game.ownSide(),
            .outcome = outcomeOf(game),
            .firstDiscs = static_cast<std::int16_t>(discsIn(start)),
            .year = yearIn(game.date)};
  for (const Color side : kColors) {
    const auto [name, isNew] = names_.try_emplace(game.names[side]);
    if (isNew) name->second = foldForSearch(name->first);
    line.names[side] = &*name;
  }
  PositionKey key(start);
  line.steps.reserve(game.last().number + 1);
  for (const NodeId node : game.tree.pathTo(game.end)) {
    line.steps.push_back(key.value() << kMoveBits | key.nameOf(game.tree[node].move).index());
    key.become(game.tree[node].position);
  }
  line.steps.push_back(key.value() << kMoveBits | kNoMove);
  games_.emplace(game.id, std::move(line));
}

Exploration PositionIndex::explore(const Position& position, const ExplorerFilter& filter, int mostGames) const {
  const std::string player = foldForSearch(filter.player);
  const std::vector<std::string_view> words = split(player, ' ');
  Exploration found;
  std::array<Results, kNoMove + 1> byName{};
  forEachReaching(position, [&](const std::string& id, const Line& line, int moves) {
    if (!passes(line, filter, words)) return;
    found.results.add(line.outcome);
    byName[line.steps[moves] % (1U << kMoveBits)].add(line.outcome);
    const auto place =
        std::ranges::partition_point(found.games, [&](const auto& game) { return game.year >= line.year; });
    if (place - found.games.begin() >= mostGames) return;
    found.games.insert(
        place, {{id, line.line}, {line.names.black->first, line.names.white->first}, line.year, line.outcome, moves});
    if (std::ssize(found.games) > mostGames) found.games.pop_back();
  });
  found.moves = movesOf(position, byName);
  return found;
}

PlayerProfile PositionIndex::profileOf(const ExplorerFilter& filter, Rules rules) const {
  constexpr int kLongestFavourite = 10;
  Position position = Position::start(rules);
  Exploration found = explore(position, filter);
  PlayerProfile profile{found.results};
  for (int moves = 0; moves < kLongestFavourite && !found.moves.empty() && found.moves.front().results.games > 1;
       ++moves) {
    profile.favouriteLine += found.moves.front().move.name();
    position = position.afterTurn(found.moves.front().move);
    found = explore(position, filter);
  }
  return profile;
}

std::vector<GameKey> PositionIndex::gamesReaching(const Position& position) const {
  std::vector<GameKey> keys;
  forEachReaching(position, [&keys](const std::string& id, const Line& line, int) { keys.push_back({id, line.line}); });
  return keys;
}

void PositionIndex::forEachReaching(const Position& position, const Visit& visit) const {
  const std::uint64_t key = PositionKey(position).value();
  const int discs = discsIn(position);
  for (const auto& [id, line] : games_) {
    const int moves = discs - line.firstDiscs;
    if (moves >= 0 && moves < std::ssize(line.steps) && line.steps[moves] >> kMoveBits == key) visit(id, line, moves);
  }
}

bool PositionIndex::passes(const Line& line, const ExplorerFilter& filter, const std::vector<std::string_view>& words) {
  if (line.year < filter.firstYear || (filter.lastYear > 0 && (line.year == 0 || line.year > filter.lastYear)))
    return false;
  return std::ranges::any_of(kColors, [&](Color side) {
    if (filter.side == opposite(side) || (filter.ownGames && line.ownSide != side)) return false;
    return std::ranges::all_of(words, [&](std::string_view word) { return line.names[side]->second.contains(word); });
  });
}

}  // namespace reversi
