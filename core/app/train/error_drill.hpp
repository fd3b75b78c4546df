#pragma once

#include "app/train/drill.hpp"

namespace reversi {

/// A personal puzzle: a position in which the player once went wrong. Only the first answer counts.
class ErrorDrill : public Drill {
 public:
  ErrorDrill(Context& context, TrainingStore& store, const coach::Exercise& exercise)
      : Drill(context, store), exercise_(exercise), game_(exercise.position) {}

 private:
  enum class Stage { Asking, Checking, Solved };

  DrillView describe() const override;
  void play(Square move) override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeQuestion(DrillView& view) const;
  void describeSolution(DrillView& view) const;
  void judge(bool right);
  void recordAnswer(bool right);
  /// The puzzle as it now stands in the player's progress.
  const coach::PersonalPuzzle& record() const;

  coach::Exercise exercise_;
  /// Holds the moves tried; `tried_` is the latest, or the root.
  GameTree game_;
  NodeId tried_ = GameTree::kRoot;
  Stage stage_ = Stage::Asking;
  bool answered_ = false;
  bool revealed_ = false;
  /// What was wrong with the move of the game.
  std::optional<Message> reason_;
};

}  // namespace reversi
