#pragma once

#include "app/train/drill.hpp"
#include "app/train/puzzle_bookmark.hpp"
#include "coach/training/sprint.hpp"

namespace reversi {

/// The three-minute run. Once it has started, its time passes whether or not the page is on show, awake or loaded. The
/// best score is stored with each puzzle, so a run that is cut off still counts.
class SprintDrill : public Drill {
 public:
  SprintDrill(Context& context, TrainingStore& store, PuzzleBookmark& bookmark, const coach::Sprint& sprint,
              std::vector<coach::Problem> puzzles);

 private:
  /// The last answer, which stays on the board for a moment.
  struct Answer {
    Square move;
    Milliseconds shownUntil = 0;
  };

  DrillView describe() const override;
  void play(Square move) override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeStart(DrillView& view) const;
  void describeQuestion(DrillView& view) const;
  void describeAnswer(DrillView& view) const;
  void describeEnd(DrillView& view) const;
  /// The puzzle's first position, with its answer marked.
  void showSolution(DrillView& view, const coach::Problem& puzzle) const;
  Milliseconds timeLeft() const;
  bool isOver() const { return timeLeft() == 0 || sprint_.answered >= std::ssize(puzzles_); }
  void setTimeLeft(Milliseconds left);

  PuzzleBookmark& bookmark_;
  coach::Sprint sprint_;
  std::vector<coach::Problem> puzzles_;
  /// The page's own time at `sprint_.date`, or at its loading if that was later.
  Milliseconds countedAt_;
  std::optional<Answer> answer_;
};

/// "Your best: 12", or that there is none.
Message describeBestSprint(int best);

}  // namespace reversi
