#include "coach/review/review.hpp"

#include <algorithm>
#include <utility>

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
  if (auto asked = nextAskedSearch()) return asked;
  int lowestPass = passes_;
  std::size_t next = 0;
  // From the end backwards, so that an engine which remembers later positions can use them.
  for (std::size_t turn = turns_.size(); turn-- > 0;) {
    if (isOut(turn) || passesCovered(turns_[turn]) >= lowestPass) continue;
    lowestPass = passesCovered(turns_[turn]);
    next = turn;
  }
  // Reasons wait for the earlier passes, which are quick, but not for the last.
  for (std::size_t turn = 0; turn < turns_.size() && lowestPass >= passes_ - 1; ++turn) {
    if (!isOut(turn) && owesReason(turn)) return handOut(Search::Kind::Reason, turn);
  }
  if (lowestPass == passes_) return std::nullopt;
  return handOut(turns_[next].awaitsSecondLook ? Search::Kind::SecondLook : Search::Kind::Pass, next, lowestPass);
}

std::optional<Review::Search> Review::nextAskedSearch() {
  if (error_ || !asked_ || isOut(*asked_) || !isGraded(*asked_) || turns_[*asked_].verdict->reason) return std::nullopt;
  return handOut(Search::Kind::Reason, *asked_);
}

bool Review::accept(const Search& search, const Reply& reply) {
  if (!isOut(search.turn)) return false;
  if (!reply.error.empty()) {
    error_ = Message("coach.review.failed").with("cause", reply.error);
  } else if (search.kind == Search::Kind::Reason) {
    takeReason(search, reply);
  } else {
    takeAnalysis(search, reply);
  }
  if (reply.done || !reply.error.empty()) release(search);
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

bool Review::isExplained() const {
  for (std::size_t turn = 0; turn < turns_.size(); ++turn) {
    if (owesReason(turn)) return false;
  }
  return isFinished();
}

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
  if (turn.analysis && (analysis == *turn.analysis || analysis.isShallowerThan(*turn.analysis))) return;
  turn.verdict = verdictOn(turn.position, analysis);
  turn.analysis = std::move(analysis);
}

bool Review::isOut(std::size_t turn) const { return std::ranges::find(out_, turn) != out_.end(); }

bool Review::isGraded(std::size_t turn) const {
  return std::cmp_greater_equal(turn, givenMoves_) && turn < turns_.size() && turns_[turn].move && turns_[turn].verdict;
}

bool Review::owesReason(std::size_t turn) const {
  if (!isGraded(turn) || passesCovered(turns_[turn]) < passes_) return false;
  const Verdict& verdict = *turns_[turn].verdict;
  return !verdict.reason && (verdict.isCostly() || verdict.isDaring);
}

bool Review::needsSecondLook(const Search& search) const {
  const bool isLastPass = search.kind == Search::Kind::Pass && search.pass == passes_ - 1;
  if (!isLastPass || passes_ < kDefaultPasses || !isGraded(search.turn)) return false;
  const Turn& turn = turns_[search.turn];
  return !turn.analysis->exact() && turn.verdict->isFault();
}

Review::Search Review::handOut(Search::Kind kind, std::size_t turn, int pass) {
  out_.push_back(turn);
  const Turn& from = turns_[turn];
  switch (kind) {
    case Search::Kind::SecondLook: return {kind, turn, pass, secondLookRequest(from.position, *from.analysis, pass)};
    case Search::Kind::Reason: return {kind, turn, pass, reasonRequest(from.position, *from.analysis)};
    case Search::Kind::Pass: break;
  }
  return {kind, turn, pass, analysisRequest(from.position, from.move, pass)};
}

void Review::takeAnalysis(const Search& search, const Reply& reply) {
  Turn& turn = turns_[search.turn];
  const auto analysis = analysisOf(turn.position, turn.move, reply);
  if (analysis) keepDeeper(turn, *analysis);
  if (!reply.done) return;
  if (!analysis) {
    error_ = Message("coach.review.badReply");
    return;
  }
  turn.awaitsSecondLook = needsSecondLook(search);
  if (!turn.awaitsSecondLook) turn.passesDone = std::max(turn.passesDone, search.pass + 1);
}

void Review::takeReason(const Search& search, const Reply& reply) {
  Turn& turn = turns_[search.turn];
  // A restored review may have brought a deeper analysis meanwhile.
  if (!reply.done || search.request != reasonRequest(turn.position, *turn.analysis)) return;
  turn.verdict->reason = reasonIn(reply);
  if (!turn.verdict->reason) error_ = Message("coach.review.badReply");
}

}  // namespace reversi::coach
