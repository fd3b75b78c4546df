#include "tools/coach/spares.hpp"

#include <algorithm>
#include <cstdlib>

namespace reversi::coach {
namespace {

/// Each empty square more than doubles the cost of a proof, and there are always other spares.
bool needsLongProof(const Problem& problem) {
  constexpr int kLongFrom = 24;
  const int empties = problem.position.empties().count();
  return std::ranges::any_of(problem.askedPlies(), [empties](int ply) {
    return empties - ply >= kLongFrom && empties - ply <= Prover::kProofEmpties;
  });
}

}  // namespace

std::optional<Prover::Failure> checkTurns(Problem& problem, ProofLog& log) {
  const std::vector<Position> along = positionsAlong(problem.position, problem.best.moves);
  const std::vector<int> plies = problem.askedPlies();
  for (auto turn = std::ssize(problem.checks); turn < problem.turns; ++turn) {
    const int lead = turn == 0 ? Prover::kClearLead : Prover::kLeastLead;
    const auto check = log.check(along[plies[turn]], problem.best.moves[plies[turn]], lead);
    if (check) {
      problem.checks.push_back(*check);
    } else if (turn == 0) {
      return check.error();
    } else {
      shorten(problem, static_cast<int>(turn));
    }
  }
  return std::nullopt;
}

std::optional<Problem> Spares::take(const Misfit& misfit) {
  std::multimap<int, const Candidate*> byFit;
  for (const Candidate& candidate : candidates_) {
    if (const auto distance = misfit(candidate)) byFit.emplace(*distance, &candidate);
  }
  for (const auto& [distance, candidate] : byFit) {
    if (needsLongProof(candidate->problem)) continue;
    if (takenFromGame_[candidate->game] == kMostFromOneGame || !spent_.insert(candidate->problem.id).second) continue;
    Problem problem = candidate->problem;
    if (checkTurns(problem, log_)) continue;
    ++takenFromGame_[candidate->game];
    problem.wrong.resize(1);
    return problem;
  }
  return std::nullopt;
}

int unlikeness(const Candidate& candidate, const Problem& problem) {
  // All in points of rating.
  constexpr int kOtherTheme = 1000;
  constexpr int kPerEmptySquare = 15;
  constexpr int kLoneMove = 100;
  const Problem& spare = candidate.problem;
  const int emptiesApart = std::abs(spare.position.empties().count() - problem.position.empties().count());
  return std::abs(spare.rating - problem.rating) + kPerEmptySquare * emptiesApart +
         (spare.theme == problem.theme ? 0 : kOtherTheme) + (spare.turns == 1 && problem.turns > 1 ? kLoneMove : 0);
}

}  // namespace reversi::coach
