#include <array>
#include <iomanip>
#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/analyst.hpp"
#include "tools/coach/fitting.hpp"

namespace reversi::coach {
namespace {

/// The levels that err as the coach's pupils do.
constexpr std::array<Level, 4> kLevels{{{2}, {3}, {4}, {5}}};
/// A mean settles sooner than a curve: every move adds to it, but a game has only one result.
constexpr int kGamesPerRandomGame = 8;

class CalibrateCommand : public Command {
 public:
  void declare(Options& options) override {
    options.rules("The board to fit (default 8)", rules_);
    options.number("--games", "Games to fit to (default 200)", games_, 1, 100'000);
    options.seed(seed_);
  }

  int run(Console& console) override {
    const Rules rules = rules_.orDefault();
    Analyst analyst;
    Random random(seed_.value_or(1));
    const auto reviewedGame = [&](Level level) { return analyst.grade(analyst.selfPlay(rules, level, random), 1); };
    std::vector<Outlook> outlooks;
    std::vector<Report> randomGames;
    for (int game = 0; game < games_; ++game) {
      for (const Outlook& outlook : outlooksOf(reviewedGame(kLevels[game % kLevels.size()])))
        outlooks.push_back(outlook);
      if (game % kGamesPerRandomGame == 0) randomGames.push_back(reviewedGame(Level::random()));
    }
    const Calibration fitted = fitCalibration(outlooks, randomGames);
    console.out << std::fixed << std::setprecision(1) << '{' << fitted.earlyLead << ", " << fitted.lateLead << ", "
                << fitted.randomCost << "},  // " << rules.name() << '\n';
    console.err << std::fixed << std::setprecision(3) << "log loss over " << outlooks.size()
                << " positions: " << logLoss(outlooks, fitted) << " as fitted, "
                << logLoss(outlooks, calibrationFor(rules)) << " with the constants in use\n";
    return 0;
  }

 private:
  RulesChoice rules_;
  int games_ = 200;
  std::optional<std::uint64_t> seed_;
};

const bool calibrateRegistered = registerCommand<CalibrateCommand>(
    "calibrate", "Fit the constants of the grades and of accuracy to self-play", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
