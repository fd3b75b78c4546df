// A saved review is {"version", "engine", "passes", "start", "moves", "turns"}. A turn is null, or
// [passes done, depth, best line] with the played line added where it differs. A line is [centidiscs, exact, moves].
#include <algorithm>

#include "coach/review/review.hpp"
#include "coach/stored_text.hpp"
#include "notation/board_string.hpp"
#include "notation/move_text.hpp"

namespace reversi::coach {
namespace {

constexpr int kReviewVersion = 1;
constexpr int kMostCentidiscs = kMaxSize * kMaxSize * Score::kPerDisc;
/// A pass may count as a ply.
constexpr int kMostDepth = 2 * kMaxSize * kMaxSize;

Json storeLine(const Line& line) {
  return Json::array({line.score.centidiscs, line.score.exact, writeMoves(line.moves, " ")});
}

std::optional<Line> loadLine(const Json& json, const Position& position) {
  const auto parts = json.items();
  if (parts.size() != 3) return std::nullopt;
  const auto centidiscs = parts[0].integer(-kMostCentidiscs, kMostCentidiscs);
  const auto exact = parts[1].boolean();
  auto moves = loadSquares(parts[2]);
  if (!centidiscs || !exact || !moves) return std::nullopt;
  Line line{.moves = std::move(*moves), .score = {*centidiscs, *exact}};
  return fits(line, position) ? std::optional(std::move(line)) : std::nullopt;
}

Json storeTurn(const Review::Turn& turn) {
  if (!turn.analysis) return {};
  std::vector<Json> parts{turn.passesDone, turn.analysis->depth, storeLine(turn.analysis->best)};
  if (turn.analysis->played != turn.analysis->best) parts.push_back(storeLine(turn.analysis->played));
  return Json::array(parts);
}

/// Fills in the results of a turn whose position and move are known.
bool loadTurn(const Json& json, Review::Turn& turn) {
  if (json.isNull()) return true;
  const auto parts = json.items();
  if (parts.size() < 3 || parts.size() > 4 || turn.isForced()) return false;
  const auto passesDone = parts[0].integer(0, kMostPasses);
  const auto depth = parts[1].integer(0, kMostDepth);
  const auto best = loadLine(parts[2], turn.position);
  const auto played = loadLine(parts.back(), turn.position);
  if (!passesDone || !depth || !best || !played) return false;
  if (played->moves.front() != turn.move.value_or(best->moves.front())) return false;
  turn.passesDone = *passesDone;
  turn.analysis = Analysis{.best = *best, .played = *played, .depth = *depth};
  return true;
}

std::expected<std::vector<Review::Turn>, Message> loadTurns(const Json& saved) {
  const auto start = loadPosition(saved["start"]);
  if (!start) return damaged("start");
  const auto moves = loadSquares(saved["moves"]);
  if (!moves) return damaged("moves");
  const auto positions = positionsAlong(*start, *moves);
  if (positions.size() <= moves->size()) return damaged("moves", positions.size() - 1);
  const auto items = saved["turns"].items();
  if (items.size() != positions.size()) return damaged("turns");

  std::vector<Review::Turn> turns;
  for (std::size_t i = 0; i < items.size(); ++i) {
    turns.push_back({.position = positions[i]});
    if (i < moves->size()) turns[i].move = (*moves)[i];
    if (!loadTurn(items[i], turns[i])) return damaged("turns", i);
  }
  return turns;
}

}  // namespace

Json Review::save() const {
  std::vector<Square> moves;
  std::vector<Json> turns;
  for (const Turn& turn : turns_) {
    if (turn.move) moves.push_back(*turn.move);
    turns.push_back(storeTurn(turn));
  }
  return Json::object({{"version", kReviewVersion},
                       {"engine", kEngineVersion},
                       {"passes", passes_},
                       {"start", writeBoardRows(turns_.front().position)},
                       {"moves", writeMoves(moves, " ")},
                       {"turns", Json::array(turns)}});
}

std::expected<void, Message> Review::restore(const Json& saved) {
  if (auto fault = versionFault(saved, kReviewVersion)) return std::unexpected(std::move(*fault));
  if (!saved["engine"].integer()) return damaged("engine");
  const auto passes = saved["passes"].integer(1, kMostPasses);
  if (!passes) return damaged("passes");
  const auto stored = loadTurns(saved);
  if (!stored) return std::unexpected(stored.error());
  if (stored->front().position != turns_.front().position) return std::unexpected(Message("coach.review.otherGame"));

  if (stored->size() == turns_.size()) passes_ = std::max(passes_, *passes);
  for (std::size_t i = 0; i < turns_.size() && (*stored)[i].move == turns_[i].move; ++i) {
    const Turn& turn = (*stored)[i];
    if (!turn.analysis) continue;
    keepDeeper(turns_[i], *turn.analysis);
    if (turn.passesDone <= turns_[i].passesDone) continue;
    turns_[i].passesDone = turn.passesDone;
    turns_[i].awaitsSecondLook = false;
  }
  return {};
}

}  // namespace reversi::coach
