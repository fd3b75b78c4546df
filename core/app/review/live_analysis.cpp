#include "app/review/live_analysis.hpp"

#include <algorithm>

namespace reversi {
namespace {

/// Stopping a search costs a worker's restart, so none begins while the player is stepping quickly.
constexpr Milliseconds kSteppingPause = 150;
constexpr int kQuickLivePass = 1;

}  // namespace

void LiveAnalysis::ask(const Question& question) {
  if (question == question_) return;
  question_ = question;
  values_.clear();
  tried_.reset();
  work_ = {};
  if (question.tried) {
    const auto& [position, move] = *question.tried;
    tried_ = {.position = position, .move = move, .forced = position.legalMoves().count() == 1};
  }
  if (question != Question{}) work_ = context_.clock.after(kSteppingPause, [this] { judgeMove(kQuickLivePass); });
}

std::vector<Line> LiveAnalysis::values() const {
  std::vector<Line> lines = question_.position ? context_.book->linesFrom(*question_.position) : std::vector<Line>();
  if (lines.empty()) return values_;
  for (const Line& line : values_) {
    const auto isSameMove = [&](const Line& known) { return known.moves.front() == line.moves.front(); };
    if (std::ranges::any_of(lines, isSameMove)) continue;
    const auto worse = [&](const Line& known) { return known.score.centidiscs < line.score.centidiscs; };
    lines.insert(std::ranges::find_if(lines, worse), line);
  }
  return lines;
}

void LiveAnalysis::judgeMove(int pass) {
  if (pass == coach::kDefaultPasses) return;
  if (!tried_ || tried_->forced) {
    valueMoves(pass);
    return;
  }
  const Request request = isDoubted() ? coach::secondLookRequest(tried_->position, tried_->move, pass)
                                      : coach::analysisRequest(tried_->position, tried_->move, pass);
  work_ = context_.engines.search(request, [this, pass](const Reply& reply) {
    if (!reply.done) return;
    const auto analysis = coach::analysisOf(tried_->position, tried_->move, reply);
    if (!analysis) return valueMoves(pass);
    explainMove(*analysis, pass);
  });
}

void LiveAnalysis::explainMove(const coach::Analysis& analysis, int pass) {
  const Request request = coach::reasonRequest(tried_->position, analysis);
  work_ = context_.engines.search(request, [this, analysis, pass](const Reply& reply) {
    const bool wasSecondLook = isDoubted();
    // The verdict and its reason change together.
    tried_->analysis = analysis;
    tried_->verdict = coach::verdictOn(tried_->position, analysis);
    tried_->verdict->reason = coach::reasonIn(reply);
    const bool isLastPass = pass == coach::kDefaultPasses - 1;
    const bool needsSecondLook = isLastPass && isDoubted() && !wasSecondLook;
    tried_->provisional = !analysis.exact() && (!isLastPass || needsSecondLook);
    if (needsSecondLook) return judgeMove(pass);
    valueMoves(pass);
  });
}

bool LiveAnalysis::isDoubted() const {
  return tried_->verdict && tried_->verdict->isFault() && !tried_->analysis->exact();
}

void LiveAnalysis::valueMoves(int pass) {
  if (!question_.position || question_.position->isOver()) return;
  Request request = coach::analysisRequest(*question_.position, std::nullopt, pass);
  request.task = Task::AllMoves;
  work_ = context_.engines.search(request, [this, pass](const Reply& reply) {
    // A later pass begins shallower than the one before it ended.
    if (reply.done || pass == kQuickLivePass) values_ = reply.lines;
    if (reply.done) judgeMove(pass + 1);
  });
}

}  // namespace reversi
