#pragma once

#include "app/train/drill.hpp"
#include "coach/lessons.hpp"

namespace reversi {

/// One lesson, step by step. The lesson must outlast the drill.
class LessonDrill : public Drill {
 public:
  LessonDrill(Context& context, TrainingStore& store, const coach::Lesson& lesson, bool lastLesson)
      : Drill(context, store), lesson_(lesson), lastLesson_(lastLesson) {}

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
  bool lastLesson_;
  int stepIndex_ = 0;
  std::optional<Square> wrongMove_;
  bool hinted_ = false;
  /// The accepted move and what follows it, which is shown a move at a time.
  std::optional<GameTree> answer_;
  NodeId shownNode_ = GameTree::kRoot;
};

}  // namespace reversi
