#pragma once

#include "app/train/drill.hpp"
#include "coach/training/course.hpp"

namespace reversi {

/// The board is frozen, and the player works out the final score and types it. In the easier positions the moves
/// are numbered; in the others they must be found too. A right answer ticks it off.
class CountingDrill : public Drill {
 public:
  /// The unit must outlast the drill.
  CountingDrill(Context& context, TrainingStore& store, const coach::Unit& unit, int index);

  void type(std::string_view text) override;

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
  std::string typed_;
  /// What was typed was handed in, and is no number of discs.
  bool isMistyped_ = false;
  /// The discs that the player expects the side to move to end with, once they have answered.
  std::optional<int> guess_;
};

}  // namespace reversi
