#pragma once

#include <algorithm>
#include <map>

#include "core/app/fake_tab.hpp"
#include "core/coach/plain_engine.hpp"

namespace reversi {

inline constexpr Milliseconds kMinute = 60'000;
inline constexpr Milliseconds kDay = 24 * 60 * kMinute;

inline const std::string& shippedFile(const std::string& name) {
  static std::map<std::string, std::string> files;
  if (!files.contains(name)) files[name] = bytesAt(sourcePath("assets/" + name));
  return files[name];
}

inline const std::vector<coach::Unit>& shippedUnits() {
  static const auto units = coach::readCourse(shippedFile("course.json")).value();
  return units;
}

inline const coach::Unit& unitNamed(std::string_view id) {
  return *std::ranges::find_if(shippedUnits(), [id](const coach::Unit& unit) { return unit.lesson.id == id; });
}

/// Three easy puzzles and a hard one, small enough for the plain engine.
inline const std::vector<coach::Problem>& smallPuzzles() {
  static const auto puzzles = [] {
    std::vector<coach::Problem> found;
    for (Random random(8); found.size() < 4;) {
      const GameTree game = randomGame(6, random, 5);
      const Position& position = game[game.lineEnd()].position;
      std::vector<Line> wins;
      for (const Square move : position.legalMoves()) {
        if (const Line line = coach::perfectLine(position, move); line.score.centidiscs > 0) wins.push_back(line);
      }
      if (wins.size() != 1 || position.legalMoves().count() < 3) continue;
      const auto difficulty = found.size() < 3 ? coach::Difficulty::Easy : coach::Difficulty::Hard;
      found.push_back(coach::Problem::toWin(std::to_string(found.size()), position, wins[0].moves[0],
                                            wins[0].score.roundedDiscs(), difficulty));
    }
    return found;
  }();
  return puzzles;
}

/// A tab that shows Train, with the test as its network and its engine.
struct Trainee {
  explicit Trainee(FakeBrowser& browser) : tab(browser) { enter(); }

  TrainController* operator->() { return &tab->train; }

  void enter() {
    tab->context.showTab(Tab::Train);
    serveFiles();
  }

  /// The shipped files, but for the endgame puzzles.
  void serveFiles() {
    tab.settle();
    for (auto requests = tab.takeAssetRequests(); !requests.empty(); requests = tab.takeAssetRequests()) {
      for (const auto& [name, answer] : requests) {
        fetched.push_back(name);
        answer(name == coach::kEndgamesFile ? coach::writePuzzles(smallPuzzles()) : shippedFile(name));
      }
      tab.settle();
    }
  }

  void go(std::string_view address) {
    tab->train.goTo(address);
    serveFiles();
  }

  void act(DrillAction action) {
    tab->train.act(action);
    serveFiles();
  }

  /// Presses a page's green button.
  void followSuggestion() { go(page().suggestion.address); }

  /// Answers every search, and waits out every pause.
  void settle() {
    // A pause may end in another search.
    tab.wait(10'000);
    for (auto requests = tab.takeSearches(); !requests.empty(); requests = tab.takeSearches()) {
      for (const Request& request : requests) tab.reply(coach::plainReply(request));
      tab.wait(10'000);
    }
  }

  void play(Square move) {
    tab->train.place(move);
    settle();
  }

  /// Plays perfectly to the end of an endgame puzzle.
  void win() {
    while (!view().board.moves.empty()) {
      play(coach::plainReply({.position = view().board.position, .limits = {.depth = 1}}).lines[0].moves[0]);
    }
  }

  /// Plays the problem's line from wherever the board stands.
  void solve(const coach::Problem& problem) {
    const auto along = coach::positionsAlong(problem.position, problem.best.moves);
    while (!view().board.moves.empty()) {
      play(problem.best.moves.at(std::ranges::find(along, view().board.position) - along.begin()));
    }
  }

  /// The shipped problem that stands on the board at its start.
  coach::Problem problem() {
    for (const std::string& name : fetched) {
      if (!name.starts_with("problems/") || name == coach::kIndexFile || name == coach::kEndgamesFile) continue;
      const auto problems = coach::readProblems(shippedFile(name)).value();
      const auto found = std::ranges::find(problems, view().board.position, &coach::Problem::position);
      if (found != problems.end()) return *found;
    }
    FAIL("no fetched problem is on the board");
    return {};
  }

  TrainPageView page() { return tab->train.pageView(); }
  /// Goes there first.
  TrainPageView today() {
    go("");
    return page();
  }
  DrillView view() { return tab->train.drillView(); }
  std::string status() { return view().status.title + " | " + view().status.detail; }
  DrillAction primary() { return view().offers.back().action; }

  /// Of the page's grid, or of the drill's neighbours.
  std::vector<bool> ticks() {
    std::vector<bool> done;
    const TrainGrid grid = tab->train.isDrill() ? tab->train.neighbours() : page().grid;
    for (const TrainEntry& entry : grid.entries) done.push_back(entry.done);
    return done;
  }

  SquareSet marked(Mark::Kind kind) {
    SquareSet squares;
    for (const Mark& mark : view().board.marks) {
      if (mark.kind == kind) squares.insert(mark.square);
    }
    return squares;
  }

  FakeTab tab;
  std::vector<std::string> fetched;
};

}  // namespace reversi
