#include "coach/review/verdict.hpp"

namespace reversi::coach {

Verdict verdictOn(const Position& position, const Analysis& analysis) {
  const Score best = analysis.best.score;
  const Score played = analysis.played.score;
  Verdict verdict{.grade = gradeOf(position, best, played),
                  .loss = discsLost(best, played),
                  .accuracy = accuracyOf(position, best, played)};
  if (isError(verdict.grade)) verdict.reason = reasonFor(position, analysis);
  if (analysis.played.moves.front() == analysis.best.moves.front()) verdict.praise = praiseFor(position, analysis.best);
  return verdict;
}

}  // namespace reversi::coach
