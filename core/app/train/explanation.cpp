#include "app/train/explanation.hpp"

#include "coach/review/verdict.hpp"

namespace reversi {

Explanation explainRefutation(const coach::ProblemRun& run, const Catalogue& text) {
  const auto givesAnswerAway = [&](const std::string& words) {
    return words.contains(run.answer().name()) || words.contains(run.refutation().best.moves.front().name());
  };
  for (const coach::Reason& reason : coach::reasonsFor(run.question(), run.refutation())) {
    if (reason.missed) continue;
    // Of a reason in two sentences, the second says what to play instead.
    const Message whole = coach::spokenTo(run.player(), reason.sentence);
    const Message& fault = whole.key == "coach.why.both" ? whole.arguments.front().nested.front() : whole;
    if (!givesAnswerAway(text(fault))) return {{fault}};
  }
  return {};
}

Explanation explainSolution(const coach::ProblemRun& run) {
  const coach::Problem& problem = run.problem();
  const coach::Reason reason = problem.reason();
  const Square wrong = problem.wrong.front().moves.front();
  // The marks of an idea that the wrong move fell for belong to a line that is not on the board.
  const SquareSet marks = reason.missed ? reason.marks : SquareSet();
  if (run.hasTriedFirst(wrong)) {
    const Message tried = Message("train.problem.tried").with("square", wrong.name());
    return {{tried, coach::spokenTo(run.player(), reason.sentence)}, marks};
  }
  const Message compare =
      Message("train.problem.compare").with("best", problem.solution().name()).with("square", wrong.name());
  return {{compare, reason.sentence}, marks};
}

std::optional<Message> explainMistake(const Position& position, const coach::Analysis& analysis) {
  const auto reason = coach::verdictOn(position, analysis).reason;
  return reason ? std::optional(reason->sentence) : std::nullopt;
}

}  // namespace reversi
