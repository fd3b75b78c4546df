#include "coach/training/training.hpp"

#include "coach/training/course.hpp"
#include "coach/training/puzzles.hpp"
#include "coach/training/repertoire.hpp"
#include "coach/training/results.hpp"
#include "fuzz.hpp"

using namespace reversi;
using namespace reversi::coach;

// A player's progress, results and openings, the puzzles, the lessons and the course.
FUZZ(bytes) {
  if (const auto training = Training::load(Json::parse(bytes))) {
    Training merged = Training::load(training->save()).value();
    merged.merge(*training);
    require(merged.save().dump() == training->save().dump(), "progress survives being saved and merged with itself");
  }
  if (const auto results = Results::load(Json::parse(bytes))) {
    Results merged = Results::load(results->save()).value();
    merged.merge(*results);
    require(merged.rating() == results->rating(), "the rating survives being saved and merged with itself");
  }
  if (const auto repertoire = Repertoire::load(Json::parse(bytes))) {
    Repertoire merged = Repertoire::load(repertoire->save()).value();
    merged.merge(*repertoire);
    require(merged.lines() == repertoire->lines(), "openings survive being saved and merged with themselves");
  }
  if (const auto problems = readProblems(bytes)) {
    require(readProblems(writeProblems(*problems)) == problems, "problems survive being written");
  }
  for (const Unit& unit : readCourse(bytes).value_or(std::vector<Unit>())) {
    require(!unit.positions.front().reason().better.empty(), "a position of the course has a reason");
  }
  if (const auto puzzles = readPuzzles(bytes)) {
    require(readPuzzles(writePuzzles(*puzzles)) == puzzles, "puzzles survive being written");
  }
  for (const Lesson& lesson : readLessons(bytes).value_or(std::vector<Lesson>())) {
    for (const LessonStep& step : lesson.steps) {
      const GameTree game = step.playOut(*step.accepted.begin());
      require(game[game.lineEnd()].number == 1 + std::ssize(step.reply), "a lesson's reply can be played");
    }
  }
}
