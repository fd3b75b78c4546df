#include "coach/analysis.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace reversi::coach {
namespace {

struct Effort {
  int depth;
  int solveEmpties;
};

/// By size, then by pass.
constexpr std::array<std::array<Effort, kMostPasses>, kBoardSizes.size()> kEfforts{{
    {{{4, 12}, {8, 16}, {14, 22}, {16, 26}, {18, 28}}},
    {{{4, 12}, {9, 18}, {13, 20}, {16, 22}, {19, 24}}},
    {{{4, 10}, {7, 14}, {10, 18}, {12, 20}, {14, 22}}},
    {{{3, 10}, {6, 14}, {8, 18}, {10, 20}, {12, 22}}},
    {{{3, 10}, {5, 12}, {7, 16}, {9, 18}, {11, 20}}},
    {{{3, 10}, {5, 12}, {6, 16}, {8, 18}, {10, 20}}},
}};

}  // namespace

Request analysisRequest(const Position& position, std::optional<Square> played, int pass) {
  const Effort effort = kEfforts[(position.size() - kBoardSizes.front()) / 2][pass];
  return {.task = Task::BestMove,
          .position = position,
          .limits = {.depth = effort.depth, .solveEmpties = effort.solveEmpties},
          .compare = played};
}

std::optional<Analysis> analysisOf(const Position& position, std::optional<Square> played, const Reply& reply) {
  if (reply.lines.empty() || !fits(reply.lines.front(), position)) return std::nullopt;
  const Line& best = reply.lines.front();
  const Square move = played.value_or(best.moves.front());
  const auto own = std::ranges::find_if(
      reply.lines, [&](const Line& line) { return fits(line, position) && line.moves[0] == move; });
  if (own == reply.lines.end()) return std::nullopt;
  // A selective search can rate the compared move above its own choice.
  const bool playedIsBest = own->score.centidiscs >= best.score.centidiscs && own->score.exact == best.score.exact;
  return Analysis{.best = playedIsBest ? *own : best, .played = *own, .depth = reply.depth};
}

std::vector<Position> positionsAlong(const Position& position, const std::vector<Square>& moves) {
  std::vector<Position> positions{position};
  for (const Square move : moves) {
    if (positions.back().whyIllegal(move)) break;
    positions.push_back(positions.back().afterTurn(move));
  }
  return positions;
}

bool fits(const Line& line, const Position& position) {
  const Score score = line.score;
  return !line.moves.empty() && positionsAlong(position, line.moves).size() > line.moves.size() &&
         std::abs(score.centidiscs) <= position.size() * position.size() * Score::kPerDisc &&
         (!score.exact || score.centidiscs % Score::kPerDisc == 0);
}

}  // namespace reversi::coach
