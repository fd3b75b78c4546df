#include "app/review/move_judge.hpp"

namespace reversi {

void MoveJudge::judge(const Position& position, Square move) {
  if (report_ && report_->position == position && report_->move == move) return;
  stop();
  report_ = {.position = position, .move = move, .forced = position.legalMoves().count() == 1};
  if (!report_->forced) work_ = context_.clock.after(kSteppingPause, [this] { search(kFirstBoardPass); });
}

void MoveJudge::stop() {
  work_ = {};
  report_.reset();
}

void MoveJudge::search(int pass) {
  const bool isSecondLook = pass == coach::kDefaultPasses;
  const Request request = isSecondLook ? coach::secondLookRequest(report_->position, *report_->analysis)
                                       : coach::analysisRequest(report_->position, report_->move, pass);
  work_ = context_.engines.search(request, [this, pass](const Reply& reply) {
    if (!reply.done) return;
    if (const auto analysis = coach::analysisOf(report_->position, report_->move, reply)) explain(*analysis, pass);
  });
}

void MoveJudge::explain(const coach::Analysis& analysis, int pass) {
  const Request request = coach::reasonRequest(report_->position, analysis);
  work_ = context_.engines.search(request, [this, analysis, pass](const Reply& reply) {
    // The verdict and its reason change together.
    report_->analysis = analysis;
    report_->verdict = coach::verdictOn(report_->position, analysis);
    report_->verdict->reason = coach::reasonIn(reply);
    const int next = pass + 1;
    report_->provisional =
        next < coach::kDefaultPasses ? !analysis.exact() : next == coach::kDefaultPasses && isDoubted();
    if (report_->provisional) search(next);
  });
}

bool MoveJudge::isDoubted() const { return report_->verdict->isFault() && !report_->analysis->exact(); }

}  // namespace reversi
