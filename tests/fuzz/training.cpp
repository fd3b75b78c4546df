#include "coach/training.hpp"

#include "coach/lessons.hpp"
#include "coach/puzzles.hpp"
#include "fuzz.hpp"

using namespace reversi;
using namespace reversi::coach;

// A player's progress, the puzzles and the lessons.
FUZZ(bytes) {
  if (const auto training = Training::load(Json::parse(bytes))) {
    Training merged = Training::load(training->save()).value();
    merged.merge(*training);
    require(merged.save().dump() == training->save().dump(), "progress survives being saved and merged with itself");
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
