#include <filesystem>
#include <ostream>

#include "coach/training/course.hpp"
#include "tools/cli/command.hpp"
#include "tools/coach/collector.hpp"
#include "tools/coach/edition.hpp"
#include "tools/coach/json_lines.hpp"

namespace reversi::coach {
namespace {

constexpr int kWrongMovesInCourse = 3;

std::set<std::string> idsOfCourse(const std::filesystem::path& path) {
  std::set<std::string> ids;
  if (!std::filesystem::exists(path)) return ids;
  for (const Unit& unit : readAssetFile(path, readCourse)) {
    for (const Problem& problem : unit.positions) ids.insert(problem.id);
  }
  return ids;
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
    const std::vector<Finding> findings = readJsonLines(file_, readFinding, "`reversi survey`");
    if (!assets_.empty()) {
      writeCollection(findings, console);
      return 0;
    }
    for (const Finding& finding : findings) {
      const auto problem = problemOf(analyst_, finding, kWrongMovesInCourse);
      if (!problem) continue;
      const Reason reason = reasonOf(analyst_, *problem);
      const Candidate candidate{.game = finding.game,
                                .says = tell(reason.sentences, english()),
                                .isOwnIdea = reason.missed,
                                .lead = leadOf(problem->solution(), finding.lines),
                                .problem = *problem};
      console.out << candidate.save().dump() << '\n';
    }
    return 0;
  }

 private:
  void writeCollection(const std::vector<Finding>& findings, Console& console) {
    const std::filesystem::path folder = assets_;
    auto rated =
        chooseProblems(analyst_, findings, rated_ + kDailyFiles * kDaysInFile, idsOfCourse(folder / "course.json"));
    std::vector<Problem> daily = takeDailyProblems(analyst_, rated);
    Edition{.rated = rated, .daily = std::move(daily)}.write(folder);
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
