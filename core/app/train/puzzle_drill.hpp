#pragma once

#include "app/train/drill.hpp"
#include "coach/training/puzzle_run.hpp"

namespace reversi {

/// An endgame puzzle, played to the end against perfect defence. The puzzle must outlast the drill.
class PuzzleDrill : public Drill {
 public:
  /// `number` is its place on the shelf, from 1.
  PuzzleDrill(Context& context, TrainingStore& store, const coach::Puzzle& puzzle, int number);

 private:
  DrillView describe() const override;
  void play(Square move) override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeTurn(DrillView& view) const;
  void describeFailure(DrillView& view) const;
  void describeWin(DrillView& view) const;
  void accept(const Reply& reply);
  void noteMove();
  const GameTree::Node& shown() const { return run_.game()[run_.node()]; }

  const coach::Puzzle& puzzle_;
  int number_;
  coach::PuzzleRun run_;
  Milliseconds movedAt_ = 0;
  bool showsHint_ = false;
  bool usedHint_ = false;
};

/// "8×8, Medium".
Message describeKind(int size, coach::Difficulty difficulty);

}  // namespace reversi
