#include "coach/review/review.hpp"

#include <algorithm>

namespace reversi::coach {
namespace {

/// The work of the first `passes` passes, when each takes about four times as long as the last.
int workOf(int passes) { return (1 << 2 * passes) - 1; }

}  // namespace

Review::Review(const GameTree& game, NodeId end, int givenMoves)
    : turns_{{.position = game[GameTree::kRoot].position}}, givenMoves_(givenMoves) {
  for (const NodeId node : game.pathTo(end)) {
    turns_.back().move = game[node].move;
    turns_.push_back({.position = game[node].position});
  }
}

std::optional<Review::Search> Review::nextSearch() {
  if (error_) return std::nullopt;
  Search next{.pass = passes_};
  // From the end backwards, so that an engine which remembers later positions can use them.
  for (std::size_t turn = turns_.size(); turn-- > 0;) {
    const int pass = passesCovered(turns_[turn]);
    if (pass < next.pass && std::ranges::find(out_, turn) == out_.end()) next = {turn, pass};
  }
  if (next.pass == passes_) return std::nullopt;
  out_.push_back(next.turn);
  next.request = analysisRequest(turns_[next.turn].position, turns_[next.turn].move, next.pass);
  return next;
}

bool Review::accept(const Search& search, const Reply& reply) {
  if (std::ranges::find(out_, search.turn) == out_.end()) return false;
  Turn& turn = turns_[search.turn];
  const auto analysis = analysisOf(turn.position, turn.move, reply);
  if (analysis) keepDeeper(turn, *analysis);
  if (!reply.done && reply.error.empty()) return true;

  if (!reply.error.empty()) {
    error_ = Message("coach.review.failed").with("cause", reply.error);
  } else if (!analysis) {
    error_ = Message("coach.review.badReply");
  } else {
    turn.passesDone = std::max(turn.passesDone, search.pass + 1);
  }
  release(search);
  return true;
}

void Review::releaseAll() {
  out_.clear();
  error_.reset();
}

bool Review::canDeepen() const {
  return passes_ < kMostPasses &&
         std::ranges::any_of(turns_, [](const Turn& turn) { return passesCovered(turn) < kMostPasses; });
}

void Review::setPasses(int passes) { passes_ = std::clamp(passes, 1, kMostPasses); }

Review::Progress Review::progress() const {
  int lowest = passes_;
  int done = 0;
  int total = 0;
  for (const Turn& turn : turns_) {
    const int covered = std::min(passesCovered(turn), passes_);
    lowest = std::min(lowest, covered);
    // A turn that needed no more searches counts only for those that it had.
    done += workOf(std::min(turn.passesDone, passes_));
    total += workOf(covered == passes_ ? std::min(turn.passesDone, passes_) : passes_);
  }
  return {.pass = lowest, .passes = passes_, .fraction = total == 0 ? 1 : static_cast<double>(done) / total};
}

int Review::passesCovered(const Turn& turn) {
  const bool settled = turn.analysis ? turn.analysis->exact() : turn.isForced() || turn.legalMoves == 0;
  return settled ? kMostPasses : turn.passesDone;
}

void Review::keepDeeper(Turn& turn, Analysis analysis) {
  if (turn.analysis && analysis.isShallowerThan(*turn.analysis)) return;
  turn.verdict = verdictOn(turn.position, analysis);
  turn.analysis = std::move(analysis);
}

}  // namespace reversi::coach
