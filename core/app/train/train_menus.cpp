// What there is to do on the Train tab, and how the menu and the shelf present it.
#include <algorithm>

#include "app/train/puzzle_drill.hpp"
#include "app/train/train_controller.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kTrainingDay = 86'400'000;

Message describeTally(const char* key, long long solved, long long total) {
  return Message(key).with("solved", solved).with("total", total);
}

}  // namespace

TrainMenuView TrainController::menuView() const {
  const Catalogue& text = context_.text;
  const coach::Training& progress = store_.progress();
  const auto& puzzles = material_.puzzles();
  const std::string absence = text(material_.isLoading() ? "train.load.waiting" : "train.load.missing");
  TrainMenuView view{.status = {text("train.menu.title"), absence},
                     .daily = {.title = text("train.daily.title"), .caption = absence, .available = false},
                     .errors = errorsEntry(),
                     .shelf = {.title = text("train.shelf.title"), .caption = absence, .available = false}};
  if (!puzzles.empty()) {
    const coach::Puzzle& today = daily();
    const auto solved =
        std::ranges::count_if(puzzles, [&](const coach::Puzzle& puzzle) { return progress.isSolved(puzzle.id); });
    view.daily = {view.daily.title, text(describeKind(today.size(), today.difficulty)), progress.isSolved(today.id)};
    view.shelf = {view.shelf.title, text(describeTally("train.shelf.solved", solved, std::ssize(puzzles))),
                  solved == std::ssize(puzzles)};
  }

  const auto suggest = [&](const char* why, const Message& label, const Position& picture) {
    view.status.detail = text(why);
    view.suggestion = {text(label), picture};
  };
  switch (suggested()) {
    case Suggested::Nothing: break;
    case Suggested::Errors:
      suggest("train.menu.errors", Message("train.suggest.errors"), progress.nextPuzzle()->exercise.position);
      break;
    case Suggested::Lesson: {
      const int index = *firstUnfinishedLesson();
      suggest(index == 0 ? "train.menu.newcomer" : "train.menu.lessons",
              Message("train.suggest.lesson").with("number", index + 1),
              material_.lessons()[index].steps.front().position);
      break;
    }
    case Suggested::Daily: suggest("train.menu.daily", Message("train.suggest.daily"), daily().position); break;
    case Suggested::Shelf: suggest("train.menu.shelf", Message("train.morePuzzles"), daily().position); break;
  }
  if (const auto& trouble = material_.trouble()) {
    view.trouble = text(*trouble);
    view.status.detail = text("train.load.failed");
  }
  return view;
}

ShelfView TrainController::shelfView() const {
  const Catalogue& text = context_.text;
  ShelfView view{.status = {text("train.shelf.title")}, .chosenDifficulty = std::to_underlying(shelfDifficulty_)};
  for (const int size : kBoardSizes) {
    if (size == shelfSize_) view.chosenSize = static_cast<int>(view.sizes.size());
    const auto fits = [size](const coach::Puzzle& puzzle) { return puzzle.size() == size; };
    if (std::ranges::any_of(material_.puzzles(), fits)) view.sizes.push_back(size);
  }
  for (int rank = 0; rank <= std::to_underlying(coach::Difficulty::Expert); ++rank) {
    const auto difficulty = static_cast<coach::Difficulty>(rank);
    const auto puzzles = shelf(difficulty);
    const auto solved = std::ranges::count_if(
        puzzles, [this](const coach::Puzzle* puzzle) { return store_.progress().isSolved(puzzle->id); });
    view.difficulties.push_back({text(coach::difficultyLabel(difficulty)),
                                 text(describeTally("train.shelf.tally", solved, std::ssize(puzzles)))});
    if (difficulty != shelfDifficulty_) continue;
    view.status.detail = text(describeTally("train.shelf.status", solved, std::ssize(puzzles))
                                  .with("kind", describeKind(shelfSize_, difficulty)));
    if (puzzles.empty()) continue;
    const int next = nextUnsolved(-1).value_or(0);
    view.suggestion = {text(Message("train.suggest.puzzle").with("number", next + 1)), puzzles[next]->position};
  }
  return view;
}

std::vector<TrainEntry> TrainController::lessonEntries() const {
  std::vector<TrainEntry> entries;
  for (const coach::Lesson& lesson : material_.lessons()) {
    entries.push_back(
        {context_.text(lesson.title), context_.text(lesson.summary), store_.progress().isFinished(lesson.id)});
  }
  return entries;
}

std::vector<bool> TrainController::shelfTicks() const {
  std::vector<bool> ticks;
  for (const coach::Puzzle* puzzle : shelf(shelfDifficulty_)) ticks.push_back(store_.progress().isSolved(puzzle->id));
  return ticks;
}

TrainController::Suggested TrainController::suggested() const {
  const coach::Training& progress = store_.progress();
  const auto& puzzles = material_.puzzles();
  if (progress.dueCount(store_.now()) > 0) return Suggested::Errors;
  // Someone who has gone straight to the puzzles does not need the rules pressed on them.
  const auto isSolved = [&](const coach::Puzzle& puzzle) { return progress.isSolved(puzzle.id); };
  const auto lesson = firstUnfinishedLesson();
  if (lesson && (*lesson > 0 || std::ranges::none_of(puzzles, isSolved))) return Suggested::Lesson;
  if (puzzles.empty()) return Suggested::Nothing;
  return isSolved(daily()) ? Suggested::Shelf : Suggested::Daily;
}

TrainEntry TrainController::errorsEntry() const {
  const coach::Training& progress = store_.progress();
  const int due = progress.dueCount(store_.now());
  Message caption(progress.personalPuzzles().empty() ? "train.errors.none" : "train.errors.allLearnt");
  if (due > 0) {
    caption = Message("train.errors.due").with("count", due);
  } else if (const auto next = progress.nextPuzzle()) {
    caption = Message("train.errors.waiting").with("wait", describeWait(next->due - store_.now()));
  }
  return {context_.text("train.errors.title"), context_.text(caption), due == 0 && !progress.personalPuzzles().empty()};
}

std::optional<int> TrainController::firstUnfinishedLesson() const {
  for (int index = 0; index < std::ssize(material_.lessons()); ++index) {
    if (!store_.progress().isFinished(material_.lessons()[index].id)) return index;
  }
  return std::nullopt;
}

const coach::Puzzle& TrainController::daily() const {
  const Milliseconds localTime = context_.clock.date() + context_.clock.zoneOffset();
  return coach::puzzleOfTheDay(material_.puzzles(), static_cast<int>(localTime / kTrainingDay));
}

std::vector<const coach::Puzzle*> TrainController::shelf(coach::Difficulty difficulty) const {
  std::vector<const coach::Puzzle*> puzzles;
  for (const coach::Puzzle& puzzle : material_.puzzles()) {
    if (puzzle.size() == shelfSize_ && puzzle.difficulty == difficulty) puzzles.push_back(&puzzle);
  }
  return puzzles;
}

std::optional<int> TrainController::nextUnsolved(int index) const {
  const std::vector<bool> ticks = shelfTicks();
  const auto count = static_cast<int>(ticks.size());
  for (int ahead = 1; ahead <= count; ++ahead) {
    const int next = (index + ahead) % count;
    if (next != index && !ticks[next]) return next;
  }
  return std::nullopt;
}

}  // namespace reversi
