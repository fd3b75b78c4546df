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
    {{{4, 12}, {8, 16}, {14, 24}, {16, 26}, {18, 28}}},
    {{{4, 12}, {9, 18}, {13, 24}, {16, 25}, {19, 26}}},
    {{{4, 10}, {7, 14}, {10, 22}, {12, 23}, {14, 24}}},
    {{{3, 10}, {6, 14}, {8, 22}, {10, 23}, {12, 24}}},
    {{{3, 10}, {5, 12}, {7, 20}, {9, 22}, {11, 23}}},
    {{{3, 10}, {5, 12}, {6, 20}, {8, 22}, {10, 23}}},
}};

/// How many plies deeper a second look goes: fewer on the large boards, where each costs more.
int extraDepthOn(int size) { return size <= kDefaultSize ? 4 : 2; }
/// So close to the solver's reach, a second look runs its selective passes, for as long as these nodes last.
constexpr int kSecondLookEmpties = 4;
constexpr std::uint64_t kSecondLookNodes = 20'000'000;
/// The first selective passes can be wrong about a smaller loss than this, so it is given the nodes for the later ones.
constexpr int kClearLoss = 8 * Score::kPerDisc;
constexpr std::uint64_t kCloseCallNodes = 100'000'000;

}  // namespace

Request analysisRequest(const Position& position, std::optional<Square> played, int pass) {
  const Effort effort = kEfforts[(position.size() - kBoardSizes.front()) / 2][pass];
  return {.task = Task::BestMove,
          .position = position,
          .limits = {.depth = effort.depth, .solveEmpties = effort.solveEmpties},
          .compare = played};
}

Request secondLookRequest(const Position& position, const Analysis& firstLook, int pass) {
  Request request = analysisRequest(position, firstLook.played.moves.front(), pass);
  Limits& limits = request.limits;
  *limits.depth += extraDepthOn(position.size());
  limits.solveEmpties += kSecondLookEmpties;
  if (position.empties().count() > limits.solveEmpties) return request;
  const bool isClose = firstLook.best.score.centidiscs - firstLook.played.score.centidiscs < kClearLoss;
  limits.nodes = (isClose ? kCloseCallNodes : kSecondLookNodes) << 2 * (pass + 1 - kDefaultPasses);
  return request;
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
         std::abs(score.centidiscs) <= position.rules().squareCount() * Score::kPerDisc &&
         (!score.exact || score.centidiscs % Score::kPerDisc == 0);
}

}  // namespace reversi::coach
