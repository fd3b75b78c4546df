#pragma once

#include "app/train/drill.hpp"
#include "coach/training/course.hpp"
#include "coach/training/problem_run.hpp"

namespace reversi {

/// Find the best move, and go on for as long as the idea takes. A wrong move is shown with its refutation.
class ProblemDrill : public Drill {
 protected:
  ProblemDrill(Context& context, TrainingStore& store, const coach::Problem& problem)
      : Drill(context, store), run_(problem) {}

  /// Adds the title, and whatever else belongs to this kind of problem.
  virtual void frame(DrillView& view) const = 0;
  /// Stores what is now known. It is called after every step.
  virtual void record() = 0;
  void perform(DrillAction action) override;

  const coach::ProblemRun& run() const { return run_; }
  bool isSolved() const { return run_.state() == coach::ProblemRun::State::Solved; }
  /// Nothing has been played or asked for yet, or all of it has been taken back.
  bool isAtStart() const { return run_.node() == GameTree::kRoot; }

 private:
  DrillView describe() const final;
  void play(Square move) final;
  void proceed() final;

  void describeQuestion(DrillView& view) const;
  void describeRefutation(DrillView& view) const;
  void describeSolution(DrillView& view) const;
  /// Follows the run into its new state.
  void settle();

  coach::ProblemRun run_;
  bool showsHint_ = false;
  /// Against the wrong move on the board or, once solved, the likeliest wrong move.
  std::vector<coach::Reason> reasons_;
};

/// A position of the course. It is ticked off when it is solved without a hint.
class UnitDrill : public ProblemDrill {
 public:
  /// The unit must outlast the drill.
  UnitDrill(Context& context, TrainingStore& store, const coach::Unit& unit, int index)
      : ProblemDrill(context, store, unit.positions[index]), unit_(unit), index_(index) {}

 private:
  void frame(DrillView& view) const override;
  void record() override;

  const coach::Unit& unit_;
  int index_;
};

/// A problem whose first try moves the player's rating.
class RatedDrill : public ProblemDrill {
 public:
  /// The theme is told beforehand only if the player chose it.
  RatedDrill(Context& context, TrainingStore& store, const coach::Problem& problem, bool tellsTheme)
      : ProblemDrill(context, store, problem), tellsTheme_(tellsTheme) {}

 private:
  void frame(DrillView& view) const override;
  void record() override;

  bool tellsTheme_;
  std::optional<int> change_;
};

/// The problem of one day. It counts for that day even if it is finished after midnight.
class DailyDrill : public ProblemDrill {
 public:
  DailyDrill(Context& context, TrainingStore& store, const coach::Problem& problem)
      : ProblemDrill(context, store, problem), day_(store.today()), date_(context.clock.today()) {}

 private:
  void frame(DrillView& view) const override;
  void record() override;
  void perform(DrillAction action) override;

  coach::Day day_;
  std::string date_;
};

/// "Position 3 of 8".
Message describePlace(const coach::Unit& unit, int index);
/// "Black to play", and "and win" where that is proved.
Message describeTask(const coach::Problem& problem);

}  // namespace reversi
