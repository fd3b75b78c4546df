#pragma once

#include "app/train/drill.hpp"
#include "app/train/explanation.hpp"
#include "coach/training/problem_run.hpp"

namespace reversi {

/// Plays a problem on the Train tab: it gives the run its searches, pauses and sounds. The drills of puzzle_drills.hpp
/// and `MistakeDrill` add a heading and a way onward, and store the result.
class ProblemDrill : public Drill {
 protected:
  ProblemDrill(Context& context, TrainingStore& store, coach::Problem problem)
      : Drill(context, store), run_(std::move(problem)) {}

  /// Stores what is now known. It is called after every step.
  virtual void record() = 0;
  void perform(DrillAction action) override;
  void proceed() override;

  const coach::ProblemRun& run() const { return run_; }
  void startOver(coach::Problem problem) { run_ = coach::ProblemRun(std::move(problem)); }
  /// The board, the status and the offers of a best line or a win.
  DrillView describeRun() const;
  /// Skip until the problem is solved, and then a green button with this label.
  void offerOnward(DrillView& view, const char* label) const;
  void tickOffIfSolvedUnaided();

 private:
  void play(Square move) final;

  void describeQuestion(DrillView& view) const;
  void describeRefutation(DrillView& view) const;
  void describeSolution(DrillView& view) const;
  void announceMove();
  void finishStep();

  coach::ProblemRun run_;
  /// Of a best line that has been refuted or solved, once the engine has given its reason.
  std::optional<Explanation> explanation_;
};

/// "Black to play", and "and win" where that is proved.
Message describeTask(const coach::Problem& problem);

}  // namespace reversi
