#pragma once

#include "app/services/better_move.hpp"
#include "app/train/drill.hpp"

namespace reversi {

/// A personal puzzle: a position in which the player once went wrong. Only the first answer counts.
class ErrorDrill : public Drill {
 public:
  ErrorDrill(Context& context, TrainingStore& store, const coach::Exercise& exercise);

 private:
  DrillView describe() const override;
  void play(Square move) override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeSolution(DrillView& view) const;
  /// The puzzle as it now stands in the player's progress.
  const coach::PersonalPuzzle& record() const;

  BetterMove question_;
  /// What was wrong with the move of the game.
  std::optional<Message> reason_;
};

}  // namespace reversi
