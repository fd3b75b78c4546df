#include <algorithm>
#include <map>
#include <set>

#include "coach/training/course.hpp"
#include "fixtures.hpp"
#include "support/folder.hpp"
#include "tools/coach/collector.hpp"
#include "tools/coach/puzzle_miner.hpp"

namespace reversi::coach {
namespace {

std::string assetText(const std::string& name) { return fileBytes(sourcePath("assets/" + name)); }

const std::vector<Unit>& course() {
  static const auto units = readCourse(assetText("course.json")).value();
  return units;
}

const std::vector<Problem>& collection() {
  static const auto problems = [] {
    std::vector<Problem> all;
    const auto take = [&](const std::string& name) {
      const auto part = readProblems(assetText(name)).value();
      all.insert(all.end(), part.begin(), part.end());
      return part;
    };
    for (int file = 0; file < kDailyFiles; ++file) CHECK(take(dailyFile(file)).size() == kDaysInFile);
    std::vector<Part> index(readIndex(assetText(kIndexFile)).value().size());
    for (int part = 0; part < std::ssize(index); ++part) index[part] = describePart(take(ratedFile(part)));
    CHECK(writeIndex(index) == assetText(kIndexFile));
    return all;
  }();
  return problems;
}

/// Deeper than the survey's search. A review goes deeper still near the end, but takes seconds a position there.
constexpr Limits kRecheck{.depth = 13, .solveEmpties = 20};

/// The turns at which a fresh search prefers another move to the line's.
int disputedTurns(const Problem& problem) {
  const std::vector<Position> along = positionsAlong(problem.position, problem.best.moves);
  int disputed = 0;
  int asked = 0;
  for (int i = 0; i < problem.length && asked < problem.turns; ++i) {
    if (along[i].toMove() != problem.position.toMove()) continue;
    ++asked;
    const Square move = problem.best.moves[i];
    const Reply reply = analyst().answer({.position = along[i], .limits = kRecheck, .compare = move});
    const Analysis analysis = analysisOf(along[i], move, reply).value();
    if (discsLost(analysis.best.score, analysis.played.score) > 0) ++disputed;
  }
  CHECK(asked == problem.turns);
  return disputed;
}

TEST_CASE("the course has twelve units on 8x8, in both languages, each with eight positions from easy to hard") {
  CHECK(course().size() >= 12);
  for (const Unit& unit : course()) {
    CAPTURE(unit.lesson.id);
    CHECK(unit.positions.size() >= 8);
    CHECK(std::ranges::is_sorted(unit.positions, {}, &Problem::rating));
    for (const Problem& problem : unit.positions) CHECK(problem.position.size() == 8);
    std::vector wordings{unit.lesson.title, unit.lesson.summary, unit.task};
    for (const LessonStep& step : unit.lesson.steps)
      wordings.insert(wordings.end(), {step.text, step.success, step.hint});
    for (const Wording& wording : wordings) CHECK(!wording.source["ja"].string().value_or("").empty());
  }
}

TEST_CASE("the engine agrees with every move that the course asks for, and each answer has a clear lead") {
  for (const Unit& unit : course()) {
    CAPTURE(unit.lesson.id);
    for (const LessonStep& step : unit.lesson.steps) {
      const Square move = *step.accepted.begin();
      CHECK(disputedTurns({.position = step.position, .best = {{move}}}) == 0);
    }
    for (const Problem& problem : unit.positions) {
      CAPTURE(problem.id);
      CHECK(disputedTurns(problem) == 0);
      const std::vector<Line> lines = surveyLines(analyst(), problem.position);
      CHECK(leadOf(problem.best.moves.front(), lines) >= 300);
      if (problem.best.score.exact) CHECK(lines.front().score == problem.best.score);
      if (!unit.counting) continue;
      const Position end = positionsAlong(problem.position, problem.best.moves).back();
      CHECK(end.margin(problem.position.toMove()) == lines.front().score.roundedDiscs());
    }
  }
}

TEST_CASE("there are over 2,000 different puzzles, from the midgame and the endgame, on every theme with a cause") {
  std::set<std::string> ids;
  std::map<Theme, int> themes;
  int midgame = 0;
  for (const Problem& problem : collection()) {
    ids.insert(problem.id);
    ++themes[problem.theme];
    midgame += problem.position.empties().count() > 20 ? 1 : 0;
  }
  CHECK(ids.size() == collection().size());
  CHECK(ids.size() > 2000);
  CHECK(midgame > 700);
  CHECK(std::ssize(ids) - midgame > 700);
  for (int index = 0; isCause(static_cast<Theme>(index)); ++index) CHECK(themes[static_cast<Theme>(index)] >= 50);
  for (const Unit& unit : course()) {
    for (const Problem& problem : unit.positions) CHECK(!ids.contains(problem.id));
  }
}

TEST_CASE("the puzzles' moves stand up to a deeper search, and their themes are the coach's") {
  const std::size_t stride = fullRun() ? 1 : 25;
  int checked = 0;
  int disputed = 0;
  for (std::size_t i = 0; i < collection().size(); i += stride) {
    const Problem& problem = collection()[i];
    CAPTURE(problem.id);
    ++checked;
    CHECK(problem.id == idOf(problem.position));
    const int turns = disputedTurns(problem);
    if (problem.best.score.exact) CHECK(turns == 0);
    disputed += turns > 0 ? 1 : 0;
    CHECK_MESSAGE(reasonOf(analyst(), problem).theme == problem.theme, "run `reversi retag --assets assets`");
  }
  if (fullRun()) MESSAGE(disputed, " disputed of ", checked);
  // An estimate can be overturned, and the drill forgives a move that the deeper search likes as well.
  CHECK(disputed * 20 <= checked);
}

TEST_CASE("retag mends a wrong theme, and the index with it") {
  const Problem right = collection().front();
  Problem wrong = right;
  wrong.theme = Theme::StonerTrap;
  const Folder folder;
  std::filesystem::create_directories(folder / "problems");
  const auto pathOf = [&](const std::string& name) { return folder / name.c_str(); };
  for (int file = 0; file < kDailyFiles; ++file) std::ofstream(pathOf(dailyFile(file))) << writeProblems({right});
  std::ofstream(pathOf(ratedFile(0))) << writeProblems({wrong});
  std::ofstream(pathOf(kIndexFile)) << writeIndex({describePart({wrong})});

  CHECK(runReversi({"retag", "--assets", folder / ""}).out == "1 of 9 puzzles have a new theme\n");
  const std::vector<Problem> mended = readProblems(fileBytes(pathOf(ratedFile(0)))).value();
  CHECK(mended.front().theme != wrong.theme);
  CHECK(fileBytes(pathOf(kIndexFile)) == writeIndex({describePart(mended)}));
}

TEST_CASE("a survey is seeded game by game, and collecting needs only its lines") {
  const ProgramRun second = runReversi({"survey", "--from", "2", "--games", "1"});
  const ProgramRun both = runReversi({"survey", "--games", "2"});
  REQUIRE(!second.out.empty());
  CHECK(both.out.ends_with(second.out));

  const Folder folder;
  const std::string path = folder / "survey.jsonl";
  std::ofstream(path) << both.out;
  const std::string printed = runReversi({"collect", path}).out;
  CHECK(problemFromJson(Json::parse(printed.substr(0, printed.find('\n')))["problem"]).has_value());
  CHECK(runReversi({"collect", path, "--assets", folder / "assets"}).err.contains("too few puzzles"));
  std::ofstream(path) << "\n{\"game\":";
  CHECK(runReversi({"collect", path}).err.contains("line 2"));
}

}  // namespace
}  // namespace reversi::coach
