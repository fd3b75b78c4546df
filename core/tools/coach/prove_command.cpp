#include <algorithm>
#include <filesystem>
#include <ostream>

#include "coach/training/course.hpp"
#include "tools/cli/command.hpp"
#include "tools/coach/edition.hpp"
#include "tools/coach/json_lines.hpp"
#include "tools/coach/puzzle_miner.hpp"
#include "tools/coach/spares.hpp"

namespace reversi::coach {
namespace {

constexpr std::uint64_t kMillion = 1'000'000;

Json withField(const Json& object, const std::string& name, const Json& value) {
  const std::vector<std::string> keys = object.keys();
  std::vector<Json::Field> fields;
  fields.reserve(keys.size() + 1);
  for (const std::string& key : keys) fields.emplace_back(key, object[key]);
  fields.emplace_back(name, value);
  return Json::object(fields);
}

/// Whether a candidate has the themes and the number of empty squares that a unit's "drawsOn" asks for.
bool suitsUnit(const Candidate& candidate, const Unit& unit, const Json& drawsOn) {
  const Problem& problem = candidate.problem;
  const int empties = problem.position.empties().count();
  if (empties < drawsOn["leastEmpties"].integer().value_or(0)) return false;
  if (empties > drawsOn["mostEmpties"].integer().value_or(empties)) return false;
  if (unit.counting) return positionsAlong(problem.position, problem.best.moves).back().empties().empty();
  return std::ranges::count(drawsOn["themes"].items(), Json(themeName(problem.theme))) > 0;
}

/// A lesson wants a move that carries out the idea itself, and leaves no doubt.
int unclearness(const Candidate& candidate) {
  constexpr int kAmpleLead = 800;
  constexpr int kOtherMovesIdea = 2000;
  return std::max(0, kAmpleLead - candidate.lead) + (candidate.isOwnIdea ? 0 : kOtherMovesIdea);
}

class ProveCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("--assets", "FOLDER", "Holds course.json and problems/, which are rewritten", assets_).required = true;
    options.text("--log", "FILE", "Keeps every result, so that the next run goes on from there", logPath_);
    options.text("--spares", "FILE", "What `reversi collect` printed, to replace failures and fill units", sparesPath_);
    options.number("--meganodes", "Give up on a move after so many million nodes (default 200)", meganodes_, 1,
                   kMillion);
  }

  int run(Console& console) override {
    const std::filesystem::path coursePath = std::filesystem::path(assets_) / "course.json";
    Edition edition = Edition::read(assets_);
    const std::vector<Unit> units = readAssetFile(coursePath, readCourse);
    const Json course = Json::parse(readFile(coursePath));
    err_ = &console.err;
    log_.emplace(logPath_, meganodes_ * kMillion);
    spares_.emplace(sparesPath_.empty() ? std::vector<Candidate>()
                                        : readJsonLines(sparesPath_, Candidate::load, "`reversi collect`"),
                    idsOf(edition, units), *log_);

    std::vector<Json> provedUnits;
    for (const Json& json : course["units"].items()) provedUnits.push_back(proveUnit(units[provedUnits.size()], json));
    for (std::vector<Problem>* problems : {&edition.daily, &edition.rated}) {
      for (Problem& problem : *problems) {
        proveOrReplace(problem, [&](const Candidate& candidate) { return unlikeness(candidate, problem); });
      }
    }

    edition.write(assets_);
    const Json provedCourse = withField(course, "units", Json::array(provedUnits));
    if (provedCourse != course) writeFile(coursePath, provedCourse.dump() + '\n');
    console.out << passed_ << " passed (" << shortened_ << " cut short), " << replaced_ << " replaced, " << added_
                << " added, " << failed_ << " failed\n";
    return failed_ == 0 ? 0 : 1;
  }

 private:
  static std::set<std::string> idsOf(const Edition& edition, const std::vector<Unit>& units) {
    std::set<std::string> ids;
    const auto note = [&ids](const std::vector<Problem>& problems) {
      for (const Problem& problem : problems) ids.insert(problem.id);
    };
    note(edition.rated);
    note(edition.daily);
    for (const Unit& unit : units) {
      note(unit.positions);
      ids.insert(idOf(unit.example.game[GameTree::kRoot].position));
    }
    return ids;
  }

  void report(const std::string& name, Prover::Failure failure, const std::string& outcome) {
    *err_ << name << (failure == Prover::Failure::Disputed ? " is disputed" : " takes too many nodes") << outcome
          << '\n';
  }

  void proveOrReplace(Problem& problem, const Spares::Misfit& misfit) {
    const int turns = problem.turns;
    const auto failure = checkTurns(problem, *log_);
    if (!failure) {
      ++passed_;
      if (problem.turns < turns) ++shortened_;
    } else if (auto spare = spares_->take(misfit)) {
      ++replaced_;
      report(problem.id, *failure, ", and gives way to " + spare->id);
      problem = std::move(*spare);
    } else {
      ++failed_;
      report(problem.id, *failure, ", and no spare fits");
    }
  }

  /// Its words are about its position, so a step or an example that fails must be rewritten.
  Json proveWorded(const Json& json, const Position& position, Square move, const std::string& name) {
    if (Check::load(json["check"])) return json;
    const auto check = log_->check(position, move, Prover::kLeastLead);
    if (check) return withField(json, "check", check->save());
    ++failed_;
    report(name, check.error(), "");
    return json;
  }

  Json proveUnit(const Unit& unit, const Json& json) {
    std::vector<Json> steps;
    for (const Json& stepJson : json["steps"].items()) {
      const LessonStep& step = unit.lesson.steps[steps.size()];
      const std::string name = unit.lesson.id + ", step " + std::to_string(steps.size() + 1);
      steps.push_back(proveWorded(stepJson, step.position, *step.accepted.begin(), name));
    }
    std::vector<Json> positions;
    for (const Problem& problem : provePositions(unit, json["drawsOn"])) positions.push_back(problemToJson(problem));
    const GameTree& shown = unit.example.game;
    const Json example = proveWorded(json["example"], shown[GameTree::kRoot].position,
                                     shown[unit.example.steps[1].node].move, unit.lesson.id + ", example");
    const Json worded = withField(withField(json, "steps", Json::array(steps)), "example", example);
    return withField(worded, "positions", Json::array(positions));
  }

  std::vector<Problem> provePositions(const Unit& unit, const Json& drawsOn) {
    std::vector<Problem> positions = unit.positions;
    for (Problem& problem : positions) {
      const Problem before = problem;
      proveOrReplace(problem, [&](const Candidate& candidate) -> std::optional<int> {
        if (!suitsUnit(candidate, unit, drawsOn)) return std::nullopt;
        return unclearness(candidate) + unlikeness(candidate, before);
      });
      // It keeps its place in the unit, and the tick of whoever solved the position that stood there.
      problem.rating = before.rating;
      if (problem.id == before.id) continue;
      problem.formerIds = before.formerIds;
      problem.formerIds.push_back(before.id);
    }
    const auto kept = std::ssize(positions);
    while (positions.size() < Unit::kLeastPositions) {
      const auto spare = spares_->take([&](const Candidate& candidate) {
        return suitsUnit(candidate, unit, drawsOn) ? std::optional(unclearness(candidate)) : std::nullopt;
      });
      if (!spare) {
        ++failed_;
        *err_ << unit.lesson.id << " has only " << positions.size() << " positions, and no spare fits\n";
        break;
      }
      ++added_;
      positions.push_back(*spare);
    }
    std::ranges::stable_sort(positions.begin() + kept, positions.end(), {}, &Problem::rating);
    return positions;
  }

  std::string assets_;
  std::string logPath_;
  std::string sparesPath_;
  std::uint64_t meganodes_ = 200;
  std::ostream* err_ = nullptr;
  std::optional<ProofLog> log_;
  std::optional<Spares> spares_;
  int passed_ = 0;
  int shortened_ = 0;
  int replaced_ = 0;
  int added_ = 0;
  int failed_ = 0;
};

const bool proveRegistered = registerCommand<ProveCommand>(
    "prove", "Prove each move that the puzzles and the course ask for, and replace those that fail",
    CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
