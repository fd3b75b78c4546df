#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/train/drill.hpp"
#include "app/train/training_material.hpp"
#include "coach/review.hpp"

namespace reversi {

/// Lessons, shipped puzzles, and puzzles from the player's own errors. The tab shows a menu, or the shelf of shipped
/// puzzles, or over either of them a drill.
class TrainController {
 public:
  enum class Page { Menu, Shelf, Lesson, ShelfPuzzle, DailyPuzzle, Error };

  explicit TrainController(Context& context);

  /// The page as the address tells it, such as "lesson/2"; empty for the menu, and none while one is opening.
  std::optional<std::string> address() const;
  /// Waits for the lessons and puzzles if need be.
  void goTo(std::string_view address);

  Json saveProgress();
  /// False, with nothing changed, when the backup's copy cannot be read.
  bool mergeProgress(const Json& backup) { return store_.restore(backup); }

  /// Makes personal puzzles of one side's errors in a finished review. An error that it has already is left as it is.
  void learnFrom(const coach::Review& review, Color side);

  Page page() const { return page_; }
  TrainMenuView menuView() const;
  ShelfView shelfView() const;
  /// Only while the page is a drill.
  DrillView drillView() const { return drill_->view(); }
  std::vector<TrainEntry> lessonEntries() const;
  /// Whether each puzzle on the shelf is solved.
  std::vector<bool> shelfTicks() const;
  /// The lesson or the puzzle of the shelf that is open.
  int openIndex() const { return openIndex_; }

  void retryLoading() { followTab(); }
  void followSuggestion();
  void openLesson(int index);
  /// Shows the Train tab at what teaches the theme, or at the menu if nothing does.
  void openUnit(coach::Theme theme);
  void openDaily();
  /// Sets the first personal puzzle that is due. Without one it shows the Review tab, where they come from.
  void openErrors();
  void openShelf();
  void chooseSize(int size) { shelfSize_ = size; }
  void chooseDifficulty(coach::Difficulty difficulty) { shelfDifficulty_ = difficulty; }
  void openPuzzle(int index);
  void goBack();

  void place(Square square);
  /// Does nothing unless the action is on offer.
  void act(DrillAction action);

 private:
  enum class Suggested { Nothing, Errors, Lesson, Daily, Shelf };

  void followTab();
  void openWantedPage();
  void show(Page page, std::unique_ptr<Drill> drill = nullptr);
  bool openDueError();

  Suggested suggested() const;
  TrainEntry errorsEntry() const;
  std::optional<int> firstUnfinishedLesson() const;
  const coach::Puzzle& daily() const;
  std::vector<const coach::Puzzle*> shelf(coach::Difficulty difficulty) const;
  /// Goes round the shelf, starting after `index`, and never gives `index` itself.
  std::optional<int> nextUnsolved(int index) const;

  Context& context_;
  TrainingStore store_;
  TrainingMaterial material_;
  Page page_ = Page::Menu;
  std::unique_ptr<Drill> drill_;
  std::optional<std::string> wantedAddress_;
  int openIndex_ = 0;
  int shelfSize_ = kBoardSizes.front();
  coach::Difficulty shelfDifficulty_ = coach::Difficulty::Easy;
};

}  // namespace reversi
