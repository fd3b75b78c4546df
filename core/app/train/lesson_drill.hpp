#pragma once

#include "app/train/drill.hpp"
#include "coach/training/lessons.hpp"
#include "coach/training/problem_run.hpp"

namespace reversi {

/// A lesson or a unit's explanation, step by step. It must outlast the drill.
class LessonDrill : public Drill {
 public:
  /// `onwardLabel` is the catalogue key of the button that leaves it at its end.
  LessonDrill(Context& context, TrainingStore& store, const coach::Lesson& lesson, const char* onwardLabel)
      : Drill(context, store), lesson_(lesson), onwardLabel_(onwardLabel) {}

 private:
  DrillView describe() const override;
  void play(Square move) override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeQuestion(DrillView& view) const;
  void describeAnswer(DrillView& view) const;
  void showNextMove();
  const coach::LessonStep& step() const { return lesson_.steps[stepIndex_]; }
  bool isLastStep() const { return stepIndex_ + 1 == std::ssize(lesson_.steps); }

  const coach::Lesson& lesson_;
  const char* onwardLabel_;
  int stepIndex_ = 0;
  std::optional<Square> wrongMove_;
  coach::Help help_ = coach::Help::None;
  /// The accepted move and what follows it, which is shown a move at a time.
  std::optional<GameTree> answer_;
  NodeId shownNode_ = GameTree::kRoot;
};

}  // namespace reversi
