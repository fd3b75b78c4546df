#pragma once

#include "app/train/drill.hpp"
#include "coach/training/course.hpp"

namespace reversi {

/// The board is frozen, and the player works out the final score. In the first half of the unit the moves are
/// numbered; in the second they must be found too. A right answer ticks it off.
class CountingDrill : public Drill {
 public:
  /// The unit must outlast the drill.
  CountingDrill(Context& context, TrainingStore& store, const coach::Unit& unit, int index);

 private:
  DrillView describe() const override;
  void play(Square) override {}
  void perform(DrillAction action) override;
  void proceed() override;

  void describeQuestion(DrillView& view) const;
  void describeAnswer(DrillView& view) const;
  void answer();
  const coach::Problem& problem() const { return unit_.positions[index_]; }
  Color player() const { return problem().position.toMove(); }
  int squares() const { return problem().position.size() * problem().position.size(); }
  int finalCount() const { return line_[line_.lineEnd()].position.count(player()); }
  /// "Black 35, White 29".
  Message describeScore(int ownDiscs) const;

  const coach::Unit& unit_;
  int index_;
  GameTree line_;
  NodeId shown_ = GameTree::kRoot;
  /// The discs that the player expects the side to move to end with.
  int guess_;
  bool answered_ = false;
};

}  // namespace reversi
