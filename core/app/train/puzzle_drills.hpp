#pragma once

#include "app/train/problem_drill.hpp"
#include "coach/training/course.hpp"

// The shipped problems. They are played alike, and differ in their headings and in what is stored of them.
namespace reversi {

/// A position of the course. It is ticked off when it is solved without a hint.
class UnitDrill : public ProblemDrill {
 public:
  /// The unit must outlast the drill.
  UnitDrill(Context& context, TrainingStore& store, const coach::Unit& unit, int index)
      : ProblemDrill(context, store, unit.positions[index]), unit_(unit), index_(index) {}

 private:
  DrillView describe() const override;
  void record() override { tickOffIfSolvedUnaided(); }

  const coach::Unit& unit_;
  int index_;
};

/// An endgame puzzle, which is ticked off in the same way.
class EndgameDrill : public ProblemDrill {
 public:
  /// `number` is its place on the shelf, from 1.
  EndgameDrill(Context& context, TrainingStore& store, const coach::Problem& problem, int number);

 private:
  DrillView describe() const override;
  void record() override { tickOffIfSolvedUnaided(); }

  int number_;
};

/// A problem whose first try moves the player's rating.
class RatedDrill : public ProblemDrill {
 public:
  /// The theme is told beforehand only if the player chose it.
  RatedDrill(Context& context, TrainingStore& store, const coach::Problem& problem, bool tellsTheme)
      : ProblemDrill(context, store, problem), tellsTheme_(tellsTheme) {}

 private:
  DrillView describe() const override;
  void record() override;

  bool tellsTheme_;
  /// None until the first try is over, or if that was made before a reload or in another tab.
  std::optional<int> ratingChange_;
};

/// The problem of one day. It counts for that day even if it is finished after midnight.
class DailyDrill : public ProblemDrill {
 public:
  DailyDrill(Context& context, TrainingStore& store, const coach::Problem& problem)
      : ProblemDrill(context, store, problem), day_(store.today()), date_(context.clock.today()) {}

 private:
  DrillView describe() const override;
  void record() override;
  void perform(DrillAction action) override;

  coach::Day day_;
  std::string date_;
};

/// "Position 3 of 8".
Message describePlace(const coach::Unit& unit, int index);
/// "8×8, Medium".
Message describeKind(int size, coach::Difficulty difficulty);

}  // namespace reversi
