#include <algorithm>
#include <filesystem>
#include <ostream>

#include "coach/training/course.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"
#include "tools/coach/collector.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi::coach {
namespace {

constexpr int kProblemsInPart = 100;
constexpr int kWrongMovesInCourse = 3;

std::vector<Finding> readSurvey(const std::string& path) {
  const std::string text = readFile(path);
  std::vector<Finding> findings;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    auto finding = readFinding(line);
    if (!finding) throw CommandError(path + ", line " + std::to_string(number) + ": not a line of `reversi survey`");
    findings.push_back(std::move(*finding));
  }
  return findings;
}

std::set<std::string> idsOfCourse(const std::filesystem::path& path) {
  std::set<std::string> ids;
  if (!std::filesystem::exists(path)) return ids;
  const auto units = readCourse(readFile(path));
  if (!units) throw CommandError(path.string() + ": " + english()(units.error()));
  for (const Unit& unit : *units) {
    for (const Problem& problem : unit.positions) ids.insert(problem.id);
  }
  return ids;
}

std::vector<std::vector<Problem>> inParts(const std::vector<Problem>& problems, std::size_t each) {
  std::vector<std::vector<Problem>> parts((problems.size() + each - 1) / each);
  for (std::size_t i = 0; i < problems.size(); ++i) parts[i / each].push_back(problems[i]);
  return parts;
}

class CollectCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("file", "FILE", "What `reversi survey` printed", file_).required = true;
    options.text("--assets", "FOLDER", "Write the puzzles into FOLDER/problems; otherwise print every candidate",
                 assets_);
    options.number("--rated", "How many rated puzzles to write (default 2100)", rated_, 1, 100'000);
  }

  int run(Console& console) override {
    const std::vector<Finding> findings = readSurvey(file_);
    if (!assets_.empty()) {
      writeCollection(findings, console);
      return 0;
    }
    for (const Finding& finding : findings) {
      const auto problem = problemOf(analyst_, finding, kWrongMovesInCourse);
      if (!problem) continue;
      const std::string says = tell(reasonOf(analyst_, *problem).sentences, english());
      console.out << Json::object({{"game", finding.game}, {"says", says}, {"problem", problemToJson(*problem)}}).dump()
                  << '\n';
    }
    return 0;
  }

 private:
  void writeCollection(const std::vector<Finding>& findings, Console& console) {
    const std::filesystem::path folder = assets_;
    auto rated =
        chooseProblems(analyst_, findings, rated_ + kDailyFiles * kDaysInFile, idsOfCourse(folder / "course.json"));
    const auto daily = inParts(takeDailyProblems(analyst_, rated), kDaysInFile);
    std::ranges::stable_sort(rated, {}, &Problem::rating);

    std::filesystem::create_directories((folder / kIndexFile).parent_path());
    for (int i = 0; i < kDailyFiles; ++i) writeFile(folder / dailyFile(i), writeProblems(daily[i]));
    std::vector<Part> index;
    for (const auto& part : inParts(rated, kProblemsInPart)) {
      writeFile(folder / ratedFile(static_cast<int>(index.size())), writeProblems(part));
      index.push_back(describePart(part));
    }
    writeFile(folder / kIndexFile, writeIndex(index));
    console.out << rated.size() << " rated and " << kDailyFiles * kDaysInFile << " daily puzzles from "
                << findings.size() << " positions\n";
  }

  Analyst analyst_;
  std::string file_;
  std::string assets_;
  int rated_ = 2100;
};

const bool collectRegistered = registerCommand<CollectCommand>(
    "collect", "Tag, rate and choose puzzles from what `survey` printed", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
