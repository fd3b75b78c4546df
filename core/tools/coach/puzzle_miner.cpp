#include "tools/coach/puzzle_miner.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>
#include <tuple>
#include <utility>

#include "coach/explain/features.hpp"
#include "notation/board_string.hpp"
#include "rules/symmetry.hpp"

namespace reversi::coach {
namespace {

constexpr int kLeastMoves = 3;
constexpr int kLeastEmpties = 4;
/// By difficulty: the most empty squares, and the points at which the next difficulty begins.
constexpr std::array kMostEmpties{6, 9, 12, 14, 20};
constexpr std::array kPointLimits{9, 14, 19};
/// With more empty squares than an expert's puzzle has, any is a master's.
constexpr int kLeastMasterEmpties = kMostEmpties[std::to_underlying(Difficulty::Expert)] + 1;
/// Strong enough for close games, and loose enough for varied ones.
constexpr Level kMiningLevel{6};

/// How much there is to read, how often the solver must find an only move again, and how unlikely the first looks.
int difficultyPoints(Prover& prover, const Position& position, const Line& win) {
  int points = position.empties().count() + position.legalMoves().count() - kLeastMoves;
  const auto along = positionsAlong(position, win.moves);
  for (std::size_t i = 1; i < win.moves.size(); ++i) {
    const bool chooses = along[i].toMove() == position.toMove() && along[i].legalMoves().count() > 1;
    if (chooses && prover.onlyWin(along[i])) ++points;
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

Difficulty difficultyOf(Prover& prover, const Position& position, const Line& win) {
  if (position.empties().count() >= kLeastMasterEmpties) return Difficulty::Master;
  const auto step = std::ranges::upper_bound(kPointLimits, difficultyPoints(prover, position, win));
  return static_cast<Difficulty>(step - kPointLimits.begin());
}

/// The positions of a game that may be of this difficulty, the earliest first. A master's begin at a random one, which
/// spreads them over their range.
std::vector<Position> positionsFor(Difficulty difficulty, const GameTree& game, Random& random) {
  const bool isMaster = difficulty == Difficulty::Master;
  const int least = isMaster ? kLeastMasterEmpties : kLeastEmpties;
  int most = kMostEmpties[std::to_underlying(difficulty)];
  if (isMaster) most -= random.below(most - least + 1);
  std::vector<Position> positions;
  for (const NodeId node : game.pathTo(game.lineEnd())) {
    const int empties = game[node].position.empties().count();
    if (empties >= least && empties <= most) positions.push_back(game[node].position);
  }
  // Later positions have far more puzzles among them, and would crowd out the long ones.
  if (isMaster && !positions.empty()) positions.resize(1);
  return positions;
}

/// Whether a quick search leaves it likely enough that exactly one move wins.
bool mayHaveOneWin(Analyst& analyst, const Position& position) {
  constexpr int kDoubt = 2 * Score::kPerDisc;
  const auto lines = analyst.answer({.task = Task::AllMoves, .position = position, .limits = {.depth = 6}}).lines;
  return lines[0].score.centidiscs > -kDoubt && lines[1].score.centidiscs < kDoubt;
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

std::optional<Problem> puzzleAt(Analyst& analyst, Prover& prover, const Position& position) {
  if (position.legalMoves().count() < kLeastMoves) return std::nullopt;
  if (position.empties().count() >= kLeastMasterEmpties && !mayHaveOneWin(analyst, position)) return std::nullopt;
  if (!prover.onlyWin(position)) return std::nullopt;
  const Line win = analyst.solve(position).front();
  return Problem::toWin(idOf(position), position, win.moves.front(), win.score.roundedDiscs(),
                        difficultyOf(prover, position, win));
}

std::vector<Problem> minePuzzles(int size, int each, std::vector<Problem> kept, Random& random,
                                 const std::function<void(int)>& onFound) {
  Analyst analyst;
  Prover prover;
  std::vector<Problem> puzzles = std::move(kept);
  const auto keptCount = std::ssize(puzzles);
  const auto isWanted = [&](Difficulty difficulty) {
    return std::ranges::count(puzzles, difficulty, &Problem::difficulty) < each;
  };
  for (int rank = kDifficultyCount - 1; rank >= 0; --rank) {
    const auto goal = static_cast<Difficulty>(rank);
    while (isWanted(goal)) {
      for (const Position& position : positionsFor(goal, analyst.selfPlay(size, kMiningLevel, random), random)) {
        const auto puzzle = puzzleAt(analyst, prover, position);
        if (!puzzle || !isWanted(puzzle->difficulty) || std::ranges::count(puzzles, puzzle->id, &Problem::id) > 0)
          continue;
        puzzles.push_back(*puzzle);
        onFound(static_cast<int>(puzzles.size()));
        break;
      }
    }
  }
  std::ranges::sort(puzzles.begin() + keptCount, puzzles.end(), {},
                    [](const Problem& puzzle) { return std::tuple(puzzle.position.empties().count(), puzzle.id); });
  std::ranges::stable_sort(puzzles, {}, &Problem::difficulty);
  return puzzles;
}

}  // namespace reversi::coach
