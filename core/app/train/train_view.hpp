#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/view/board_view.hpp"
#include "app/view/words.hpp"

// All that the Train screen shows.
namespace reversi {

/// What the player can ask for during a drill, besides a move.
enum class DrillAction {
  Hint,
  TakeBack,
  Restart,
  NextStep,
  RetryEngine,
  Dismiss,
  NextLesson,
  NextPuzzle,
  NextError,
  ToShelf,
  ToMenu,
};

struct DrillOffer {
  DrillAction action;
  /// A catalogue key.
  const char* label;
  bool primary = false;
  bool enabled = true;
};

struct DrillView {
  std::string title;
  std::string caption;
  BoardView board;
  Status status;
  /// Read at leisure, under the status: the task again, or an explanation.
  std::string note;
  std::vector<DrillOffer> offers;
};

/// A row of the menu.
struct TrainEntry {
  std::string title;
  std::string caption;
  bool done = false;
  bool available = true;
};

/// The one thing that a page of choices puts forward.
struct TrainSuggestion {
  /// Empty when there is nothing to put forward.
  std::string label;
  Position picture;
};

struct TrainMenuView {
  Status status;
  TrainSuggestion suggestion;
  /// Why lessons or puzzles are missing; empty when they are not.
  std::string trouble;
  TrainEntry daily;
  TrainEntry errors;
  TrainEntry shelf;
};

/// The shipped puzzles of one size and difficulty.
struct ShelfView {
  Status status;
  TrainSuggestion suggestion;
  /// The sizes that have puzzles.
  std::vector<int> sizes;
  int chosenSize = 0;
  std::vector<TrainEntry> difficulties;
  int chosenDifficulty = 0;
};

}  // namespace reversi
