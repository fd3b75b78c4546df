#pragma once

#include "app/train/problem_drill.hpp"

namespace reversi {

/// A personal puzzle: a position in which a reviewed game went wrong. Only the first answer counts.
class MistakeDrill : public ProblemDrill {
 public:
  MistakeDrill(Context& context, TrainingStore& store, const coach::PersonalPuzzle& puzzle)
      : ProblemDrill(context, store, puzzle.problem()), puzzle_(puzzle) {}

 private:
  DrillView describe() const override;
  void record() override;
  void perform(DrillAction action) override;
  void proceed() override;

  /// Its schedule is as the first answer left it.
  coach::PersonalPuzzle puzzle_;
  bool isRecorded_ = false;
  /// What was wrong with the move of the game.
  std::optional<coach::Reason> reason_;
};

}  // namespace reversi
