#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/coach/collector.hpp"
#include "tools/coach/proof_log.hpp"

namespace reversi::coach {

/// Checks each turn that has no check yet, and cuts the problem short at the first later one that fails. Nothing if all
/// is then well, and otherwise what is wrong with the first turn.
std::optional<Prover::Failure> checkTurns(Problem& problem, ProofLog& log);

/// Candidates to take the place of problems that fail, and to fill the course.
class Spares {
 public:
  /// Lower is better, and none rules the candidate out.
  using Misfit = std::function<std::optional<int>(const Candidate&)>;

  /// None with an id in `shipped` is ever handed out.
  Spares(std::vector<Candidate> candidates, std::set<std::string> shipped, ProofLog& log)
      : candidates_(std::move(candidates)), spent_(std::move(shipped)), log_(log) {}

  /// The best fit that passes its checks.
  std::optional<Problem> take(const Misfit& misfit);

 private:
  std::vector<Candidate> candidates_;
  /// The ids of those that are in use or have failed.
  std::set<std::string> spent_;
  std::map<int, int> takenFromGame_;
  ProofLog& log_;
};

/// How far a candidate is from standing in for a problem: by theme first, and then by rating, stage and length.
int unlikeness(const Candidate& candidate, const Problem& problem);

}  // namespace reversi::coach
