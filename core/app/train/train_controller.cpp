#include "app/train/train_controller.hpp"

#include "app/train/error_drill.hpp"
#include "app/train/lesson_drill.hpp"
#include "app/train/puzzle_drill.hpp"

namespace reversi {

TrainController::TrainController(Context& context, Library& library)
    : context_(context), store_(context), material_(context.mailbox) {
  context.onChange([this] { followTab(); });
  context.mailbox.on("online", [this](const Json&) { followTab(); });
  library.addBackupPart({.name = "training",
                         .save =
                             [this] {
                               store_.refresh();
                               return store_.progress().save();
                             },
                         .merge = [this](const Json& backup) { return store_.restore(backup); }});
}

void TrainController::learnFrom(const coach::Review& review, Color side) {
  int added = 0;
  store_.change(
      [&](coach::Training& progress) { added = progress.addErrors(coach::reportOf(review), side, store_.now()); });
  if (added == 0) return;
  const auto practise = [this] {
    context_.showTab(Tab::Train);
    openDueError();
  };
  context_.notices.inform(Message("train.errors.added").with("count", added),
                          NoticeAction{Message("train.errors.practise"), practise});
}

void TrainController::followSuggestion() {
  if (page_ == Page::Shelf) {
    openPuzzle(nextUnsolved(-1).value_or(0));
    return;
  }
  switch (suggested()) {
    case Suggested::Nothing: break;
    case Suggested::Errors: openErrors(); break;
    case Suggested::Lesson: openLesson(*firstUnfinishedLesson()); break;
    case Suggested::Daily: openDaily(); break;
    case Suggested::Shelf: openShelf(); break;
  }
}

void TrainController::openLesson(int index) {
  const auto& lessons = material_.lessons();
  if (index < 0 || index >= std::ssize(lessons)) return;
  openIndex_ = index;
  show(Page::Lesson, std::make_unique<LessonDrill>(context_, store_, lessons[index], index + 1 == std::ssize(lessons)));
}

void TrainController::openDaily() {
  if (material_.puzzles().empty()) return;
  show(Page::DailyPuzzle, std::make_unique<PuzzleDrill>(context_, store_, daily(), std::nullopt));
}

void TrainController::openErrors() {
  if (!openDueError()) context_.showTab(Tab::Review);
}

void TrainController::openShelf() { show(material_.puzzles().empty() ? Page::Menu : Page::Shelf); }

void TrainController::openPuzzle(int index) {
  const auto puzzles = shelf(shelfDifficulty_);
  if (index < 0 || index >= std::ssize(puzzles)) return;
  openIndex_ = index;
  show(Page::ShelfPuzzle, std::make_unique<PuzzleDrill>(context_, store_, *puzzles[index], index + 1));
}

void TrainController::goBack() { show(page_ == Page::ShelfPuzzle ? Page::Shelf : Page::Menu); }

void TrainController::place(Square square) {
  if (drill_) drill_->place(square);
}

void TrainController::act(DrillAction action) {
  if (!drill_ || !drill_->offers(action)) return;
  switch (action) {
    case DrillAction::NextLesson: openLesson(openIndex_ + 1); break;
    case DrillAction::NextPuzzle:
      if (const auto next = nextUnsolved(openIndex_)) {
        openPuzzle(*next);
      } else {
        openShelf();
      }
      break;
    case DrillAction::Dismiss: drill_->act(action); [[fallthrough]];
    case DrillAction::NextError:
      if (!openDueError()) show(Page::Menu);
      break;
    case DrillAction::ToShelf: openShelf(); break;
    case DrillAction::ToMenu: show(Page::Menu); break;
    default: drill_->act(action);
  }
}

void TrainController::followTab() {
  const bool shown = context_.tab() == Tab::Train;
  if (drill_) drill_->setShown(shown);
  if (!shown) return;
  store_.refresh();
  material_.fetch();
}

void TrainController::show(Page page, std::unique_ptr<Drill> drill) {
  page_ = page;
  drill_ = std::move(drill);
  store_.refresh();
}

bool TrainController::openDueError() {
  store_.refresh();
  const auto next = store_.progress().nextPuzzle();
  if (!next || next->due > store_.now()) return false;
  show(Page::Error, std::make_unique<ErrorDrill>(context_, store_, next->exercise));
  return true;
}

}  // namespace reversi
