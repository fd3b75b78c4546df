#include "coach/training/problem_run.hpp"

#include <algorithm>

#include "coach/review/grading.hpp"

namespace reversi::coach {
namespace {

using Goal = Problem::Goal;

/// A move this close to a best line's, in discs, is no slip. Grades would forgive far more in a game that is decided.
constexpr int kForgivenLoss = 1;

}  // namespace

ProblemRun::ProblemRun(Problem problem) : problem_(std::move(problem)), game_(problem_.position) {
  ask(problem_.solution());
}

bool ProblemRun::awaitsMove() const {
  return state_ == State::Asking || (state_ == State::Refuted && problem_.goal == Goal::BetterMove);
}

bool ProblemRun::isFlawless() const { return std::ranges::count(turns_, Found::AtOnce) == std::ssize(turns_); }

bool ProblemRun::usedHint() const { return std::ranges::count(turns_, Found::WithHint) > 0; }

bool ProblemRun::hasTriedFirst(Square move) const {
  return std::ranges::any_of(game_[GameTree::kRoot].children, [&](NodeId child) { return game_[child].move == move; });
}

const Check* ProblemRun::check() const {
  return turns_.size() <= problem_.checks.size() ? &problem_.checks[turns_.size() - 1] : nullptr;
}

void ProblemRun::play(Square move) {
  firstLook_.reset();
  node_ = *game_.play(asked_, move);
  if (problem_.goal == Goal::Win) return checkWin();
  if (move == answer_) return goOnAlongLine();
  leaveLine(move);
}

void ProblemRun::leaveLine(Square move) {
  state_ = State::Checking;
  const bool isFirstTurn = asked_ == GameTree::kRoot;
  for (const Line& wrong : problem_.wrong) {
    const bool isKnown = problem_.goal == Goal::BetterMove || wrong.score.exact;
    if (isFirstTurn && isKnown && wrong.moves.front() == move) return refute(Analysis{problem_.best, wrong});
  }
  // Where the task is to win, a later move that is not the best may still do that.
  if (check() != nullptr && (isFirstTurn || !problem_.isOnlyWin)) refute(std::nullopt);
}

void ProblemRun::takeBack() {
  node_ = asked_;
  state_ = State::Asking;
}

void ProblemRun::takeHint() {
  const bool isFirst = help_ == Help::None;
  revealAnswer();
  // With one move on the board, there is nothing to narrow down.
  if (isFirst && question().legalMoves().count() > 1) help_ = Help::Clue;
}

void ProblemRun::revealAnswer() {
  takeBack();
  turns_.back() = Found::WithHint;
  help_ = Help::Answer;
}

Request ProblemRun::request(int pass) const {
  if (firstLook_) return secondLookRequest(question(), *firstLook_, pass);
  if (problem_.goal != Goal::Win) return analysisRequest(question(), game_[node_].move, pass);
  return {.task = Task::BestMove,
          .position = position(),
          .limits = {.depth = 1, .solveEmpties = position().empties().count()}};
}

bool ProblemRun::accept(const Reply& reply) {
  if (problem_.goal == Goal::Win) return acceptProof(reply);
  auto analysis = analysisOf(question(), game_[node_].move, reply);
  if (!analysis) return false;
  if (state_ == State::Checking) {
    judge(firstLook_ && analysis->isShallowerThan(*firstLook_) ? *firstLook_ : *analysis);
    return true;
  }
  // This search is shallower than the check, and is not quoted against it.
  seeksRefutation_ = false;
  if (discsLost(analysis->best.score, analysis->played.score) >= check()->lead) refutation_ = std::move(analysis);
  return true;
}

void ProblemRun::advance() {
  node_ = *game_.play(node_, moveToShow_);
  if (problem_.goal == Goal::Win) return checkWin();
  goOnAlongLine();
}

void ProblemRun::ask(Square answer) {
  asked_ = node_;
  answer_ = answer;
  turns_.push_back(Found::AtOnce);
  help_ = Help::None;
  state_ = State::Asking;
}

void ProblemRun::show(Square move) {
  moveToShow_ = move;
  state_ = State::Showing;
}

void ProblemRun::goOnAlongLine() {
  const int played = game_[node_].number;
  if (played == problem_.length) {
    state_ = State::Solved;
  } else if (position().toMove() == player() && std::ssize(turns_) < problem_.turns) {
    ask(problem_.best.moves[played]);
  } else {
    show(problem_.best.moves[played]);
  }
}

void ProblemRun::checkWin() {
  if (!position().isOver()) {
    state_ = State::Checking;
  } else if (position().leader() == player()) {
    state_ = State::Solved;
  } else {
    refuteWin({.score = {position().margin(player()) * Score::kPerDisc, true}});
  }
}

bool ProblemRun::acceptProof(const Reply& reply) {
  const auto proof = analysisOf(position(), std::nullopt, reply);
  if (!proof || !proof->exact()) return false;
  const Line& perfect = proof->best;
  const bool isPlayersTurn = position().toMove() == player();
  const Score outcome = isPlayersTurn ? perfect.score : -perfect.score;
  if (outcome.centidiscs <= 0) {
    refuteWin({perfect.moves, outcome});
  } else if (isPlayersTurn) {
    ask(perfect.moves.front());
  } else {
    show(perfect.moves.front());
  }
  return true;
}

void ProblemRun::refuteWin(Line rest) {
  rest.moves.insert(rest.moves.begin(), game_[node_].move);
  refute(Analysis{.best = {{answer_}}, .played = std::move(rest)});
}

void ProblemRun::judge(Analysis analysis) {
  const Score best = analysis.best.score;
  const Score played = analysis.played.score;
  const bool stillWins = problem_.isOnlyWin && played.exact && played.centidiscs > 0;
  if (problem_.goal == Goal::BetterMove && isAboutAsGoodAsBest(gradeOf(question(), best, played))) {
    state_ = State::Solved;
  } else if (problem_.goal == Goal::BestLine && (stillWins || discsLost(best, played) <= kForgivenLoss)) {
    state_ = State::Sidetracked;
  } else if (!analysis.exact() && !firstLook_) {
    firstLook_ = std::move(analysis);
  } else {
    refute(std::move(analysis));
  }
}

void ProblemRun::refute(std::optional<Analysis> analysis) {
  seeksRefutation_ = !analysis;
  refutation_ = std::move(analysis);
  turns_.back() = std::max(turns_.back(), Found::AfterSlip);
  state_ = State::Refuted;
}

}  // namespace reversi::coach
