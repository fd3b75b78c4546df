// Random timed games, each beside a plain model of two clocks.
#include <algorithm>

#include "core/app/play_helpers.hpp"

namespace reversi {
namespace {

constexpr int kStepsInClockHistory = 60;

/// A chess clock and a notebook: each page has what both faces showed when a move had been made.
struct PlainClocks {
  struct Page {
    ByColor<Milliseconds> left;
    Color toMove = Color::Black;
  };

  const Page& page() const { return pages.at(shown); }
  bool showsLatest() const { return shown + 1 == std::ssize(pages); }
  bool hasStarted() const { return pages.size() > 1; }
  bool isComputersTurn() const { return page().toMove == computer; }
  bool isTicking() const { return !over && !paused && !onlyLooking && shown > 0 && !isComputersTurn(); }

  bool computerThinks() const { return !over && !paused && showsLatest() && isComputersTurn(); }

  std::string faces() const {
    ByColor<Milliseconds> left = page().left;
    left[page().toMove] -= spent;
    if (loserOnTime && showsLatest()) left[*loserOnTime] = 0;
    const auto face = [](Milliseconds time) {
      const Milliseconds seconds = (time + 999) / 1000;
      return std::to_string(seconds / 60) + ':' + std::to_string(100 + seconds % 60).substr(1);
    };
    return face(left.black) + ' ' + face(left.white);
  }

  void pass(Milliseconds time) {
    if (!isTicking()) return;
    spent += time;
    if (spent >= page().left[page().toMove]) runOut();
  }

  void runOut() {
    loserOnTime = page().toMove;
    pages.resize(shown + 1);
    end();
  }

  void move(Color next) {
    Page after = page();
    after.left[after.toMove] += increment - spent;
    after.toMove = next;
    pages.resize(shown + 1);
    pages.push_back(after);
    ++shown;
    spent = 0;
    onlyLooking = false;
  }

  void turnTo(int number, bool looking) {
    if (showsLatest()) spentOnLatest = spent;
    if (number != shown) spent = number + 1 == std::ssize(pages) ? spentOnLatest : 0;
    shown = number;
    onlyLooking = looking && !showsLatest();
  }

  void pause() { paused = paused || (hasStarted() && !over); }

  void end() {
    over = true;
    paused = onlyLooking = false;
    shown = static_cast<int>(pages.size()) - 1;
    spent = 0;
  }

  Milliseconds increment = 0;
  std::optional<Color> computer;
  std::vector<Page> pages;
  int shown = 0;
  Milliseconds spent = 0;
  Milliseconds spentOnLatest = 0;
  bool paused = false;
  bool onlyLooking = false;
  bool over = false;
  std::optional<Color> loserOnTime;
};

struct ClockTally {
  int moves = 0;
  int takeBacks = 0;
  int lossesOnTime = 0;
  int sleeps = 0;
};

class ClockHistory {
 public:
  ClockHistory(int seed, ClockTally& tally) : random_(seed), browser_{.loads = seed * 1000ULL}, tally_(tally) {}

  void run() {
    newGame();
    for (int step = 0; step < kStepsInClockHistory; ++step) {
      act();
      tab_.settle();
      CAPTURE(story_);
      check();
    }
  }

 private:
  int pick(std::size_t count) { return static_cast<int>(random_.below(static_cast<int>(count))); }
  PlayController& play() { return tab_->play; }
  void tell(const std::string& words) { story_ += words + "; "; }

  void check() {
    const PlayView view = play().view();
    REQUIRE(play().open().shown().number == model_.shown);
    REQUIRE(play().game().isFinished() == model_.over);
    REQUIRE(view.paused == model_.paused);
    REQUIRE(clocksIn(tab_) == model_.faces());
    if (model_.loserOnTime)
      REQUIRE(play().game().ending == Ending{Ending::Reason::Time, opposite(*model_.loserOnTime)});
  }

  void act() {
    if (model_.over) return pick(4) == 0 ? newGame() : playOnFromEnd();
    if (model_.paused && pick(2) == 0) return resume();
    const int choice = pick(24);
    if (choice < 7) return model_.computerThinks() ? letComputerMove() : move();
    if (choice < 12) return wait(1 + pick(pick(4) == 0 ? 25'000 : 4000));
    switch (choice) {
      case 12: return waitUntilLastMoment();
      case 13:
      case 14: return undo();
      case 15: return redo();
      case 16: return lookBack();
      case 17: return pause();
      case 18: return reload();
      case 19: return sleep();
      case 20: return putAway();
      case 21: return setCalendarBack();
      case 22: return closeAndComeBack();
      default: return pick(3) == 0 ? resign() : reload();
    }
  }

  void newGame() {
    const TimeControl control{20 + pick(40), pick(2) * (1 + pick(4))};
    const int players = pick(3);
    tell("new " + control.name() + " players " + std::to_string(players));
    model_ = {.increment = control.increment * 1000LL,
              .pages = {{{control.seconds * 1000LL, control.seconds * 1000LL}}}};
    if (players > 0) model_.computer = players == 1 ? Color::White : Color::Black;
    play().newGame({.size = 6,
                    .side = players == 2 ? SideChoice::White : SideChoice::Black,
                    .opponent = players == 0 ? OpponentChoice::Person : OpponentChoice::Computer,
                    .level{3},
                    .clock = control});
  }

  void noteMove() {
    ++tally_.moves;
    tally_.takeBacks += model_.showsLatest() ? 0 : 1;
    model_.move(play().game().lastPosition().toMove());
    if (play().game().lastPosition().isOver()) model_.end();
  }

  void move() {
    tell("move");
    const bool allowed = !model_.paused && !model_.isComputersTurn();
    play().place(randomMove(play().open().shown().position, random_));
    if (allowed) noteMove();
  }

  /// It is charged what it says that its search took, and nothing for a forced move.
  void letComputerMove() {
    const int searched = pick(pick(8) == 0 ? 30'000 : 2000);
    tell("computer " + std::to_string(searched));
    const Position position = play().game().lastPosition();
    for (const Request& request : tab_.takeSearches()) {
      Reply reply{.id = request.id, .done = true, .lines = {{{randomMove(request.position, random_)}, {}}}};
      reply.milliseconds = searched;
      tab_.reply(reply);
    }
    tab_.settle();
    while (play().game().lastPosition() == position && !play().game().isFinished()) tab_.wait(1);
    model_.spent = model_.shown > 0 && position.legalMoves().count() > 1 ? searched : 0;
    if (model_.spent < model_.page().left[position.toMove()]) return noteMove();
    model_.runOut();
  }

  void wait(Milliseconds time) {
    if (model_.computerThinks()) return letComputerMove();
    tell("wait " + std::to_string(time));
    tab_.wait(time);
    model_.pass(time);
    tally_.lossesOnTime += model_.over ? 1 : 0;
  }

  /// A millisecond before the time is out, or just until it is.
  void waitUntilLastMoment() {
    const Milliseconds left = model_.page().left[model_.page().toMove] - model_.spent;
    wait(left - (pick(3) == 0 ? 1 : 0));
  }

  void undo() {
    tell("undo");
    play().undo();
    int number = model_.shown - 1;
    while (number >= 0 && model_.pages.at(number).toMove == model_.computer) --number;
    model_.turnTo(number >= 0 ? number : model_.shown, false);
  }

  void redo() {
    tell("redo");
    play().redo();
    const int latest = static_cast<int>(model_.pages.size()) - 1;
    int number = std::min(latest, model_.shown + 1);
    while (number < latest && model_.pages.at(number).toMove == model_.computer) ++number;
    model_.turnTo(number, false);
  }

  void lookBack() {
    const int number = pick(model_.pages.size());
    tell("look at " + std::to_string(number));
    play().jumpTo(play().game().nodeAt(number));
    model_.turnTo(number, true);
  }

  void pause() {
    tell("pause");
    play().perform(PlayAction::Pause);
    model_.pause();
  }

  void resume() {
    tell("resume");
    play().perform(PlayAction::Resume);
    model_.paused = model_.onlyLooking = false;
  }

  void resign() {
    tell("resign");
    play().resign(model_.computer == Color::Black ? Color::White : Color::Black);
    model_.end();
  }

  void playOnFromEnd() {
    if (play().game().lastPosition().isOver()) return newGame();
    tell("undo the ending");
    play().undo();
    model_.over = false;
    model_.loserOnTime.reset();
  }

  void reload() {
    const Milliseconds gap = pick(3000);
    tell("reload in " + std::to_string(gap));
    // FakeTab adds a millisecond.
    browser_.time += gap;
    tab_.reload();
    model_.pass(gap + 1);
  }

  void sleep() {
    const Milliseconds gap = 6000 + pick(200'000);
    const bool pageTimeStops = pick(2) == 0;
    tell("sleep " + std::to_string(gap) + (pageTimeStops ? " by the calendar" : ""));
    if (model_.computerThinks() && !model_.hasStarted()) return;
    (pageTimeStops ? browser_.dateError : browser_.time) += gap;
    tab_.wait(1000);
    tally_.sleeps += model_.isTicking() ? 1 : 0;
    stopWithoutWarning();
  }

  void closeAndComeBack() {
    const bool calendarIsBehind = pick(3) == 0;
    tell(calendarIsBehind ? "come back in the past" : "come back later");
    browser_.time += 6000 + pick(200'000);
    if (calendarIsBehind) browser_.dateError -= 1'000'000;
    tab_.reload();
    stopWithoutWarning();
  }

  /// The page had no chance to note the time, so up to a second of it is forgiven.
  void stopWithoutWarning() {
    const bool wasTicking = model_.isTicking();
    if (wasTicking || model_.computerThinks()) model_.pause();
    if (!wasTicking) return;
    const Json bookmark = Json::parse(tab_.tabStore.values.at("reversi.bookmark.play"));
    const Milliseconds kept = bookmark["state"]["spent"].integer().value();
    CAPTURE(story_);
    REQUIRE(kept <= model_.spent);
    REQUIRE(kept > model_.spent - 1000);
    model_.spent = kept;
  }

  void putAway() {
    if (!model_.hasStarted()) return;
    tell("put away");
    const std::string address = "#play/" + play().game().id;
    play().newGame({.opponent = OpponentChoice::Person});
    tab_.wait(pick(100'000));
    if (pick(2) == 0) tab_.reload();
    tab_.navigate(address);
    model_.turnTo(static_cast<int>(model_.pages.size()) - 1, false);
    model_.pause();
  }

  void setCalendarBack() {
    tell("calendar set back");
    browser_.dateError -= 1 + pick(1'000'000);
    // A reload in the next second cannot know how long it took, and pauses as a later visit does.
    wait(1000);
  }

  Random random_;
  FakeBrowser browser_;
  FakeTab tab_{browser_};
  PlainClocks model_;
  ClockTally& tally_;
  std::string story_;
};

TEST_CASE("under any mix of moves, undo, pause, reload and sleep, the clocks agree with a plain model") {
  const int histories = fullRun() ? 3000 : 100;
  ClockTally tally;
  for (int seed = 0; seed < histories; ++seed) {
    CAPTURE(seed);
    ClockHistory(seed, tally).run();
  }
  MESSAGE(histories, " histories, with ", tally.moves, " moves, ", tally.takeBacks, " take-backs, ", tally.sleeps,
          " sleeps and ", tally.lossesOnTime, " losses on time");
  CHECK(std::min({tally.takeBacks, tally.sleeps, tally.lossesOnTime}) > histories / 4);
}

}  // namespace
}  // namespace reversi
