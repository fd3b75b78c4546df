#pragma once

#include "app/train/problem_drill.hpp"

namespace reversi {

/// A personal puzzle: a position in which a reviewed game went wrong. Only the first answer counts. One that a
/// shallow review made is searched again before it is asked, and removed if it proves to be no mistake.
class MistakeDrill : public ProblemDrill {
 public:
  MistakeDrill(Context& context, TrainingStore& store, const coach::PersonalPuzzle& puzzle)
      : ProblemDrill(context, store, puzzle.problem()), puzzle_(puzzle) {
    if (!puzzle.isChecked) recheck_ = puzzle.recheck();
  }

 private:
  DrillView describe() const override;
  void record() override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeRecheck(DrillView& view) const;
  void goOnRechecking();

  /// Its schedule is as the first answer left it.
  coach::PersonalPuzzle puzzle_;
  /// Until it has confirmed the mistake. It is solved if the move of the game is good enough after all.
  std::optional<coach::ProblemRun> recheck_;
  bool isRecorded_ = false;
  /// What was wrong with the move of the game.
  std::optional<coach::Reason> reason_;
};

}  // namespace reversi
