#include "coach/training/course.hpp"
#include "coach/training/puzzles.hpp"
#include "fuzz.hpp"

using namespace reversi;
using namespace reversi::coach;

// The puzzles, the lessons and the course.
FUZZ(bytes) {
  if (const auto problems = readProblems(bytes)) {
    require(readProblems(writeProblems(*problems)) == problems, "problems survive being written");
  }
  for (const Unit& unit : readCourse(bytes).value_or(std::vector<Unit>())) {
    require(!unit.positions.front().reasonRequest().lines.empty(), "a position of the course can be explained");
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
