#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/collector.hpp"
#include "tools/coach/edition.hpp"

namespace reversi::coach {
namespace {

/// Collecting afresh would choose other puzzles. This keeps every puzzle, and each day's, where it is.
class RetagCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("--assets", "FOLDER", "The puzzles are in FOLDER/problems", assets_).required = true;
  }

  int run(Console& console) override {
    Edition edition = Edition::read(assets_);
    retag(edition.daily);
    retag(edition.rated);
    edition.write(assets_);
    console.out << changed_ << " of " << seen_ << " puzzles have a new theme\n";
    return 0;
  }

 private:
  void retag(std::vector<Problem>& problems) {
    for (Problem& problem : problems) {
      const Theme theme = reasonOf(analyst_, problem).theme;
      ++seen_;
      if (theme != problem.theme) ++changed_;
      problem.theme = theme;
    }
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
