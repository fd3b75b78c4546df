#include "tools/coach/puzzle_miner.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>
#include <tuple>

#include "coach/explain/features.hpp"
#include "notation/board_string.hpp"
#include "rules/symmetry.hpp"

namespace reversi::coach {
namespace {

constexpr int kLeastMoves = 3;
constexpr int kLeastEmpties = 4;
/// By difficulty: the most empty squares, and the points at which the next difficulty begins.
constexpr std::array kMostEmpties{6, 9, 12, 14};
constexpr std::array kPointLimits{9, 14, 19};
/// Strong enough for close games, and loose enough for varied ones.
constexpr Level kMiningLevel{6};

/// The winning line, if there is a choice of moves and only one wins.
std::optional<Line> onlyWin(Analyst& analyst, const Position& position) {
  if (position.legalMoves().count() < 2) return std::nullopt;
  const auto lines = analyst.solve(position, Task::AllMoves);
  return lines[0].score.centidiscs > 0 && lines[1].score.centidiscs <= 0 ? std::optional(lines[0]) : std::nullopt;
}

/// How much there is to read, how often the solver must find an only move again, and how unlikely the first looks.
int difficultyPoints(Analyst& analyst, const Position& position, const Line& win) {
  int points = position.empties().count() + position.legalMoves().count() - kLeastMoves;
  const auto along = positionsAlong(position, win.moves);
  for (std::size_t i = 1; i < win.moves.size(); ++i) {
    if (along[i].toMove() == position.toMove() && onlyWin(analyst, along[i])) ++points;
  }
  const Square solution = win.moves.front();
  const SquareSet allCorners = corners(position.size());
  const SquareSet offered = position.after(solution).legalMoves() - position.afterPass().legalMoves();
  if (!(offered & allCorners).empty()) points += 2;
  if (allCorners.contains(solution)) {
    points -= 2;
  } else if (!(position.legalMoves() & allCorners).empty()) {
    ++points;
  }
  return points;
}

}  // namespace

std::string idOf(const Position& position) {
  std::string least = writeBoardRows(position);
  for (const Symmetry symmetry : kSymmetries) least = std::min(least, writeBoardRows(symmetry.apply(position)));
  std::uint64_t hash = 0;
  for (const char cell : least) hash = Random(hash + static_cast<unsigned char>(cell)).next();
  std::ostringstream id;
  id << position.size() << '-' << std::hex << std::setw(8) << std::setfill('0') << (hash >> 32);
  return id.str();
}

std::optional<Problem> puzzleAt(Analyst& analyst, const Position& position) {
  if (position.legalMoves().count() < kLeastMoves) return std::nullopt;
  const auto win = onlyWin(analyst, position);
  if (!win) return std::nullopt;
  const auto step = std::ranges::upper_bound(kPointLimits, difficultyPoints(analyst, position, *win));
  const auto difficulty = static_cast<Difficulty>(step - kPointLimits.begin());
  return Problem::toWin(idOf(position), position, win->moves.front(), win->score.roundedDiscs(), difficulty);
}

std::vector<Problem> minePuzzles(Analyst& analyst, int size, int each, Random& random,
                                 const std::function<void(int)>& onFound) {
  std::vector<Problem> puzzles;
  const auto isWanted = [&](Difficulty difficulty) {
    return std::ranges::count(puzzles, difficulty, &Problem::difficulty) < each;
  };
  for (int goal = static_cast<int>(Difficulty::Expert); goal >= 0; --goal) {
    while (isWanted(static_cast<Difficulty>(goal))) {
      const GameTree game = analyst.selfPlay(size, kMiningLevel, random);
      for (const NodeId node : game.pathTo(game.lineEnd())) {
        const int empties = game[node].position.empties().count();
        if (empties > kMostEmpties[goal] || empties < kLeastEmpties) continue;
        const auto puzzle = puzzleAt(analyst, game[node].position);
        if (!puzzle || !isWanted(puzzle->difficulty) || std::ranges::count(puzzles, puzzle->id, &Problem::id) > 0)
          continue;
        puzzles.push_back(*puzzle);
        onFound(static_cast<int>(puzzles.size()));
        break;
      }
    }
  }
  std::ranges::sort(puzzles, {}, [](const Problem& puzzle) {
    return std::tuple(puzzle.difficulty, puzzle.position.empties().count(), puzzle.id);
  });
  return puzzles;
}

}  // namespace reversi::coach
