#pragma once

#include "app/train/drill.hpp"
#include "coach/training/course.hpp"

namespace reversi {

/// A unit's worked example. The player steps through it, either way, and makes no move.
class ExampleDrill : public Drill {
 public:
  /// The unit must outlast the drill.
  ExampleDrill(Context& context, TrainingStore& store, const coach::Unit& unit) : Drill(context, store), unit_(unit) {}

 private:
  DrillView describe() const override;
  void play(Square) override {}
  void perform(DrillAction action) override;
  void proceed() override {}

  const coach::Example& example() const { return unit_.example; }
  bool isLastStep() const { return stepIndex_ + 1 == std::ssize(example().steps); }

  const coach::Unit& unit_;
  int stepIndex_ = 0;
};

}  // namespace reversi
