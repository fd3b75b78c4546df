#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/survey.hpp"

namespace reversi::coach {
namespace {

class SurveyCommand : public Command {
 public:
  void declare(Options& options) override {
    options.number("--from", "The number of the first game, which seeds it (default 1)", first_, 1, 1'000'000'000);
    options.number("--games", "How many games to play (default 100)", games_, 1, 1'000'000);
    options.add("--theme", "NAME", "Look only for best moves of this theme, which is quicker",
                [this](const std::string& name) {
                  only_ = parseTheme(name);
                  if (!only_) throw CommandError("expected a theme, such as wedge or stonerTrap");
                });
  }

  int run(Console& console) override {
    Analyst analyst;
    for (int number = first_; number < first_ + games_; ++number) {
      for (const Finding& finding : surveyGame(analyst, number, only_)) console.out << writeFinding(finding) << '\n';
      // A run that is stopped then loses one game at most.
      console.out.flush();
    }
    return 0;
  }

 private:
  int first_ = 1;
  int games_ = 100;
  std::optional<Theme> only_;
};

const bool surveyRegistered = registerCommand<SurveyCommand>(
    "survey", "Play games with errors, and print the positions that could be puzzles", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
