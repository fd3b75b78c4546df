#include <set>

#include "core/app/train/trainee.hpp"

namespace reversi {
namespace {

void startSprint(Trainee& trainee) {
  trainee.go("run");
  trainee.act(DrillAction::Start);
}

/// Each takes a second.
void solveInSprint(Trainee& trainee, int count) {
  for (int solved = 0; solved < count; ++solved) {
    trainee->place(trainee.problem().solution());
    trainee.tab.wait(1000);
  }
}

std::string timeShown(Trainee& trainee) { return trainee.view().countdown.value().time; }

TEST_CASE("a run waits for Start, grows harder, charges for a miss, and ends after three minutes with a best score") {
  FakeBrowser browser;
  Trainee trainee(browser);
  trainee.go("run");
  trainee.tab.wait(10 * kMinute);
  CHECK(trainee.view().board.moves.empty());
  const std::size_t fetched = trainee.fetched.size();
  trainee.act(DrillAction::Start);
  CHECK(timeShown(trainee) == "3:00");

  std::set<std::string> seen;
  const int firstRating = trainee.problem().rating;
  for (int solved = 0; solved < 10; ++solved) {
    CHECK(seen.insert(trainee.problem().id).second);
    solveInSprint(trainee, 1);
  }
  const coach::Problem missed = trainee.problem();
  CHECK(missed.rating > firstRating + 100);
  trainee->place(missed.wrong[0].moves[0]);
  CHECK(trainee.marked(Mark::Kind::Best) == SquareSet{missed.solution()});
  trainee->place(missed.solution());
  CHECK(timeShown(trainee) == "2:40");
  trainee.tab.wait(159'999);
  CHECK(timeShown(trainee) == "0:01");
  const coach::Problem late = trainee.problem();
  trainee.tab.wait(1);
  trainee->place(late.solution());
  CHECK(trainee.status() == "Time is up: a new best! | You solved 10 of 11.");
  CHECK(trainee.tab.takeSearches().empty());
  CHECK(trainee.fetched.size() == fetched);
  CHECK(trainee->store().summary()->attemptCount == 0);

  trainee.act(DrillAction::Onward);
  trainee.act(DrillAction::Start);
  solveInSprint(trainee, 1);
  trainee.tab.wait(3 * kMinute);
  CHECK(trainee.status() == "Time is up | You solved 1 of 1.");
  CHECK(trainee.today().aside[0].entries[2].caption == "Your best: 10");
}

TEST_CASE("a reload resumes a run, and gives back neither time nor a missed puzzle") {
  FakeBrowser browser;
  Trainee trainee(browser);
  startSprint(trainee);
  solveInSprint(trainee, 2);
  const coach::Problem missed = trainee.problem();
  trainee->place(missed.wrong[0].moves[0]);
  for (const char* left : {"2:43", "2:38"}) {
    browser.time += 5000;
    trainee.tab.reload();
    trainee.enter();
    CHECK(timeShown(trainee) == left);
    CHECK(trainee.view().status.detail.starts_with("Puzzle 4"));
    CHECK(trainee.view().caption == "2 solved, Your best: 2");
  }
}

TEST_CASE("a run's time passes while the device sleeps or another tab is shown, and no calendar adds to it") {
  FakeBrowser browser;
  Trainee trainee(browser);
  startSprint(trainee);
  solveInSprint(trainee, 1);
  SUBCASE("a sleep that stops the page's own time") {
    browser.dateError = 10 * kMinute;
    trainee.tab.wait(1000);
    browser.dateError = 0;
    trainee.tab.wait(1000);
  }
  SUBCASE("a calendar that is set back") {
    browser.dateError = -kDay;
    trainee.tab.wait(3 * kMinute);
  }
  SUBCASE("another tab of the page") {
    trainee.tab->context.showTab(Tab::Games);
    trainee.tab.wait(3 * kMinute);
    trainee.enter();
  }
  CHECK(trainee.status() == "Time is up: a new best! | You solved 1 of 1.");
}

TEST_CASE("the best score is the highest of all tabs and backups, even from a run that was left") {
  FakeBrowser home;
  Trainee first(home);
  Trainee second(home);
  startSprint(first);
  solveInSprint(first, 9);
  const std::string older = first.tab.backup();
  startSprint(second);
  solveInSprint(second, 10);
  second->goBack();
  first.tab.paste(older);
  CHECK(first->store().bestSprint() == 10);

  FakeBrowser away{.time = home.time + kDay, .loads = 1000};
  Trainee elsewhere(away);
  startSprint(elsewhere);
  solveInSprint(elsewhere, 3);
  first.tab.paste(elsewhere.tab.backup());
  elsewhere.tab.paste(first.tab.backup());
  CHECK((first->store().bestSprint() == 10 && elsewhere->store().bestSprint() == 10));
}

}  // namespace
}  // namespace reversi
