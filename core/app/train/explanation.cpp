#include "app/train/explanation.hpp"

namespace reversi {

std::optional<Request> reasonRequestOf(const coach::ProblemRun& run) {
  if (run.problem().goal != coach::Problem::Goal::BestLine) return std::nullopt;
  if (run.isSolved()) return run.problem().reasonRequest();
  if (run.state() != coach::ProblemRun::State::Refuted || !run.refutation()) return std::nullopt;
  return coach::reasonRequest(run.question(), *run.refutation());
}

Explanation explainRefutation(const coach::ProblemRun& run, const coach::Reason& reason, const Catalogue& text) {
  const std::string words = coach::tell(reason.fault, text);
  const bool givesAnswerAway =
      words.contains(run.answer().name()) || words.contains(run.refutation()->best.moves.front().name());
  return givesAnswerAway ? Explanation() : Explanation{reason.fault};
}

Explanation explainSolution(const coach::ProblemRun& run, const coach::Reason& reason) {
  const coach::Problem& problem = run.problem();
  const Square wrong = problem.wrong.front().moves.front();
  const char* opening = run.hasTriedFirst(wrong) ? "train.problem.tried" : "train.problem.compare";
  Explanation explanation{{Message(opening).with("best", problem.solution().name()).with("square", wrong.name())}};
  explanation.sentences.insert(explanation.sentences.end(), reason.sentences.begin(), reason.sentences.end());
  // The marks of an idea that the wrong move fell for belong to a line that is not on the board.
  if (reason.missed) explanation.marks = reason.marks;
  return explanation;
}

}  // namespace reversi
