#include "app/train/train_controller.hpp"

#include "app/train/error_drill.hpp"
#include "app/train/lesson_drill.hpp"
#include "app/train/puzzle_drill.hpp"
#include "text/strings.hpp"

namespace reversi {

TrainController::TrainController(Context& context) : context_(context), store_(context), material_(context.files) {
  context.onChange([this] { followTab(); });
  material_.onLoaded = [this] { openWantedPage(); };
}

std::optional<std::string> TrainController::address() const {
  if (wantedAddress_) return std::nullopt;
  const std::string number = std::to_string(openIndex_ + 1);
  const std::string rank = std::to_string(std::to_underlying(shelfDifficulty_) + 1);
  switch (page_) {
    case Page::Menu: return "";
    case Page::Shelf: return "puzzles";
    case Page::Lesson: return "lesson/" + number;
    case Page::ShelfPuzzle: return "puzzles/" + std::to_string(shelfSize_) + '/' + rank + '/' + number;
    case Page::DailyPuzzle: return "daily";
    case Page::Error: return "mistakes";
  }
  std::unreachable();
}

void TrainController::goTo(std::string_view address) {
  if (address == this->address()) return;
  wantedAddress_ = address;
  material_.fetch();
  openWantedPage();
}

void TrainController::openWantedPage() {
  if (!wantedAddress_ || material_.isLoading()) return;
  const std::string address = *wantedAddress_;
  const std::vector<std::string_view> parts = split(address, '/');
  const auto number = [&parts](std::size_t index) {
    return index < parts.size() ? parseInt(parts[index]).value_or(0) : 0;
  };
  show(Page::Menu);
  if (parts[0] == "lesson") openLesson(number(1) - 1);
  if (parts[0] == "daily") openDaily();
  if (parts[0] == "mistakes") openDueError();
  if (parts[0] == "puzzles") openShelf();
  const int rank = number(2) - 1;
  if (page_ != Page::Shelf || !isBoardSize(number(1)) || rank < 0 ||
      rank > std::to_underlying(coach::Difficulty::Expert)) {
    return;
  }
  chooseSize(number(1));
  chooseDifficulty(static_cast<coach::Difficulty>(rank));
  openPuzzle(number(3) - 1);
}

Json TrainController::saveProgress() {
  store_.refresh();
  return store_.progress().save();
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

void TrainController::openUnit(coach::Theme theme) {
  using enum coach::Theme;
  std::string address;
  if (theme == Corner) address = "lesson/2";
  if (theme == BesideCorner) address = "lesson/3";
  if (theme == Wall || theme == Mobility) address = "lesson/4";
  if (theme == Edge || theme == StableDiscs) address = "lesson/5";
  if (theme == Parity) address = "lesson/6";
  goTo(address);
  context_.showTab(Tab::Train);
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
  wantedAddress_.reset();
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
