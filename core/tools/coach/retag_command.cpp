#include <filesystem>
#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/collector.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi::coach {
namespace {

/// Collecting afresh would choose other puzzles. This keeps every puzzle, and each day's, where it is.
class RetagCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("--assets", "FOLDER", "The puzzles are in FOLDER/problems", assets_).required = true;
  }

  int run(Console& console) override {
    const std::filesystem::path folder = assets_;
    auto index = readIndex(readFile(folder / kIndexFile));
    if (!index) throw CommandError((folder / kIndexFile).string() + ": " + english()(index.error()));
    for (int file = 0; file < kDailyFiles; ++file) retag(folder / dailyFile(file));
    for (int part = 0; part < std::ssize(*index); ++part)
      (*index)[part] = describePart(retag(folder / ratedFile(part)));
    writeFile(folder / kIndexFile, writeIndex(*index));
    console.out << changed_ << " of " << seen_ << " puzzles have a new theme\n";
    return 0;
  }

 private:
  std::vector<Problem> retag(const std::filesystem::path& path) {
    auto problems = readProblems(readFile(path));
    if (!problems) throw CommandError(path.string() + ": " + english()(problems.error()));
    for (Problem& problem : *problems) {
      const Theme theme = reasonOf(analyst_, problem).theme;
      ++seen_;
      if (theme != problem.theme) ++changed_;
      problem.theme = theme;
    }
    writeFile(path, writeProblems(*problems));
    return std::move(*problems);
  }

  Analyst analyst_;
  std::string assets_;
  int seen_ = 0;
  int changed_ = 0;
};

const bool retagRegistered = registerCommand<RetagCommand>(
    "retag", "Give each puzzle the theme that the coach now finds in it", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
