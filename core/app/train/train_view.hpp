#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/view/board_view.hpp"
#include "app/view/words.hpp"

// All that the Train screen shows. Whatever can be opened carries its address, for `TrainController::goTo`.
namespace reversi {

/// What the player can ask for during a drill, besides a move.
enum class DrillAction {
  Hint,
  TakeBack,
  Restart,
  NextStep,
  PreviousStep,
  Start,
  RetryEngine,
  Dismiss,
  Answer,
  Share,
  /// Leaves the drill for whatever follows it.
  Onward,
};

struct DrillOffer {
  DrillAction action;
  /// A catalogue key.
  const char* label;
  bool primary = false;
  bool enabled = true;
};

/// The days of this week, and the run that they belong to.
struct WeekView {
  struct Day {
    std::string initial;
    bool solved = false;
    bool today = false;
  };

  std::vector<Day> days;
  /// "4 days running"; empty when there is no run.
  std::string run;
  /// The days solved, for a screen reader.
  std::string spoken;
};

struct Countdown {
  /// "2:41".
  std::string time;
  /// What is left, from 1 to 0.
  float share = 1;
  bool isEnding = false;
};

/// A number that the player types, for `DrillAction::Answer`.
struct AnswerField {
  std::string label;
  std::string text;
};

struct DrillView {
  std::string title;
  std::string caption;
  BoardView board;
  Status status;
  /// Read at leisure, under the status: the task again, or an explanation.
  std::string note;
  /// Once the daily puzzle is solved.
  std::optional<WeekView> week;
  std::optional<Countdown> countdown;
  std::optional<AnswerField> field;
  std::vector<DrillOffer> offers;
};

/// A card that leads somewhere.
struct TrainEntry {
  std::string address;
  std::string title;
  std::string caption;
  bool done = false;
  std::optional<Position> picture;
  /// From 0 to 1.
  std::optional<float> progress;
  /// Bars from 0 to 1, the oldest first.
  std::vector<float> history;
};

struct TrainSection {
  std::string heading;
  std::string note;
  std::vector<TrainEntry> entries;
  /// Where the page is one column, only so many entries are shown.
  int mostOnPhone = 100;
};

struct DailyCard {
  TrainEntry entry;
  WeekView week;
};

/// Numbered positions: those of a unit, or of one shelf of endgame puzzles.
struct TrainGrid {
  std::string heading;
  std::vector<TrainEntry> entries;
  /// The number of the first entry.
  int firstNumber = 1;
  /// The one on the board.
  std::optional<int> open;
};

/// Which endgame puzzles are on the shelf.
struct ShelfChoice {
  /// The sizes that have puzzles.
  std::vector<int> sizes;
  int chosenSize = 0;
  std::vector<TrainEntry> difficulties;
  int chosenDifficulty = 0;
};

/// Any page that is not a drill.
struct TrainPageView {
  Status status;
  /// Why lessons or puzzles are missing; empty when they are not.
  std::string trouble;
  std::optional<DailyCard> daily;
  /// Small cards in a row, whose titles are figures.
  std::vector<TrainEntry> tiles;
  std::optional<ShelfChoice> shelf;
  TrainGrid grid;
  /// On a wide screen these fill the larger area, and `aside` the panel.
  std::vector<TrainSection> sections;
  std::vector<TrainSection> aside;
  /// In one column, `aside` comes before the rest.
  bool asideFirst = false;
  /// The green button, if it has a title.
  TrainEntry suggestion;
};

}  // namespace reversi
