#include "tools/coach/survey.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "coach/explain/features.hpp"
#include "coach/stored_text.hpp"
#include "coach/training/problem.hpp"
#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

/// From a casual player to a club one: they know the corners, and misjudge the rest.
constexpr int kWeakestSurveyed = 5;
constexpr int kStrongestSurveyed = 9;
constexpr Limits kGlance{.depth = 4, .solveEmpties = 10};
constexpr Limits kFollowUp{.depth = 8, .solveEmpties = 14};
constexpr Limits kScrutiny{.depth = Finding::kDepth, .solveEmpties = 16};
// Leads over the second best move, in centidiscs.
constexpr int kLeadAtGlance = 300;
constexpr int kLeadToKeep = 350;
constexpr int kLeadAtLaterTurn = 200;
/// Beyond these scores the game is decided, whatever is played.
constexpr int kMostAhead = 3000;
constexpr int kMostBehind = 1000;
constexpr int kMostClearTurns = 4;

std::vector<Line> allLines(Analyst& analyst, const Position& position, const Limits& limits) {
  return analyst.answer({.task = Task::AllMoves, .position = position, .limits = limits}).lines;
}

bool hasClearBest(const std::vector<Line>& lines, int lead) {
  const int score = lines.front().score.centidiscs;
  return score <= kMostAhead && score >= -kMostBehind && leadOf(lines.front().moves.front(), lines) >= lead;
}

bool suggests(Analyst& analyst, const Position& position, const std::vector<Line>& lines, Theme theme) {
  Lab lab = analyst.labFor(position);
  return std::any_of(lines.begin() + 1, lines.begin() + 3, [&](const Line& other) {
    const Reason reason = reasonFor(position, {.best = lines.front(), .played = other}, lab);
    return reason.theme == theme && reason.missed;
  });
}

int countClearTurns(Analyst& analyst, const Position& position, const Line& best) {
  const std::vector<Position> along = positionsAlong(position, best.moves);
  int turns = 1;
  for (std::size_t i = 1; i < best.moves.size() && turns < kMostClearTurns; ++i) {
    if (along[i].toMove() != position.toMove()) continue;
    if (leadOf(best.moves[i], allLines(analyst, along[i], kFollowUp)) < kLeadAtLaterTurn) break;
    ++turns;
  }
  return turns;
}

std::optional<Finding> examine(Analyst& analyst, const Position& position, Random random, std::optional<Theme> only) {
  if (position.legalMoves().count() < 3) return std::nullopt;
  const std::vector<Line> glance = allLines(analyst, position, kGlance);
  if (!hasClearBest(glance, kLeadAtGlance) || (only && !suggests(analyst, position, glance, *only)))
    return std::nullopt;
  // Taking a corner is the commonest clear move by far, and the least instructive.
  if (corners(position.size()).contains(glance.front().moves.front()) && random.below(4) > 0) return std::nullopt;

  Finding finding{.position = position, .lines = surveyLines(analyst, position)};
  if (!hasClearBest(finding.lines, kLeadToKeep)) return std::nullopt;
  for (int trial = 0; trial < Finding::kTrials; ++trial) {
    finding.tries.push_back(analyst.play(position, Level{1 + trial / 2}, random));
  }
  finding.clearTurns = countClearTurns(analyst, position, finding.lines.front());
  return finding;
}

}  // namespace

std::vector<Line> surveyLines(Analyst& analyst, const Position& position) {
  return allLines(analyst, position, kScrutiny);
}

int leadOf(Square move, const std::vector<Line>& lines) {
  const auto own = std::ranges::find(lines, move, [](const Line& line) { return line.moves.front(); });
  int lead = std::numeric_limits<int>::max();
  for (const Line& other : lines) {
    if (&other != &*own) lead = std::min(lead, own->score.centidiscs - other.score.centidiscs);
  }
  return lead;
}

std::vector<Finding> surveyGame(Analyst& analyst, int number, std::optional<Theme> only) {
  Random random(number);
  const Level level{kWeakestSurveyed + random.below(kStrongestSurveyed - kWeakestSurveyed + 1)};
  const GameTree game = analyst.selfPlay(kDefaultSize, level, random);
  std::vector<Finding> findings;
  for (const NodeId node : game.pathTo(game.lineEnd())) {
    auto finding = examine(analyst, game[node].position, Random(random.next()), only);
    if (!finding) continue;
    finding->game = number;
    findings.push_back(std::move(*finding));
  }
  return findings;
}

std::string writeFinding(const Finding& finding) {
  std::vector<Json> lines;
  for (const Line& line : finding.lines) lines.push_back(lineToJson(line));
  return Json::object({{"game", finding.game},
                       {"board", writeBoardRows(finding.position)},
                       {"tries", writeMoves(finding.tries, " ")},
                       {"clearTurns", finding.clearTurns},
                       {"lines", Json::array(lines)}})
      .dump();
}

std::optional<Finding> readFinding(const Json& json) {
  JsonReader read;
  Finding finding{.game = read.number(json["game"]),
                  .position = read.require(loadPosition(json["board"])),
                  .tries = read.require(loadSquares(json["tries"])),
                  .clearTurns = read.number(json["clearTurns"], 1)};
  for (const Json& item : read.items(json["lines"])) {
    finding.lines.push_back(read.require(lineFromJson(item, finding.position)));
  }
  if (read.failed() || finding.lines.size() < 2) return std::nullopt;
  return finding;
}

}  // namespace reversi::coach
