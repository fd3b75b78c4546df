#include "coach/training/problem_run.hpp"

#include <algorithm>

#include "coach/review/grading.hpp"

namespace reversi::coach {
namespace {

/// A move this close to the best, in discs, is no slip. Grades would forgive far more in a game that is decided.
constexpr int kForgivenLoss = 1;

}  // namespace

ProblemRun::ProblemRun(Problem problem) : problem_(std::move(problem)), game_(problem_.position) {}

bool ProblemRun::isFlawless() const { return std::ranges::count(turns_, Found::AtOnce) == std::ssize(turns_); }

bool ProblemRun::usedHint() const { return std::ranges::count(turns_, Found::WithHint) > 0; }

void ProblemRun::play(Square move) {
  if (move == answer()) return advance();
  node_ = *game_.play(onLine_, move);
  state_ = State::Checking;
  if (onLine_ != GameTree::kRoot) return;
  for (const Line& wrong : problem_.wrong) {
    if (wrong.moves.front() == move) refute({.best = problem_.best, .played = wrong});
  }
}

Request ProblemRun::request() const { return analysisRequest(question(), game_[node_].move); }

bool ProblemRun::accept(const Reply& reply) {
  auto analysis = analysisOf(question(), game_[node_].move, reply);
  if (!analysis) return false;
  const Score best = analysis->best.score;
  const Score played = analysis->played.score;
  const bool stillWins = problem_.isOnlyWin && played.exact && played.centidiscs > 0;
  if (stillWins || discsLost(best, played) <= kForgivenLoss) {
    state_ = State::Sidetracked;
  } else {
    refute(std::move(*analysis));
  }
  return true;
}

void ProblemRun::takeBack() {
  node_ = onLine_;
  state_ = State::Asking;
}

void ProblemRun::advance() {
  onLine_ = *game_.play(onLine_, answer());
  node_ = onLine_;
  if (game_[onLine_].number == problem_.length) {
    state_ = State::Solved;
  } else if (question().toMove() == player() && std::ssize(turns_) < problem_.turns) {
    turns_.push_back(Found::AtOnce);
    state_ = State::Asking;
  } else {
    state_ = State::Showing;
  }
}

void ProblemRun::refute(Analysis analysis) {
  tried_ = std::move(analysis);
  turns_.back() = std::max(turns_.back(), Found::AfterSlip);
  state_ = State::Refuted;
}

}  // namespace reversi::coach
