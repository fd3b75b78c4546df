#include <cmath>
#include <iomanip>
#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/analyst.hpp"

namespace reversi::coach {
namespace {

class AccuracyCommand : public Command {
 public:
  void declare(Options& options) override {
    options
        .add("--level", "WHO", "random, a level from 1 to 10",
             [this](const std::string& text) {
               const auto level = Level::parse(text);
               if (!level || *level == Level::max()) throw CommandError("expected random, or a level from 1 to 10");
               level_ = *level;
             })
        .required = true;
    options.rules("The board to play on (default 8)", rules_);
    options.number("--games", "Games that the level plays against itself (default 20)", games_, 2, 100'000);
    options.number("--passes", "Passes of each review (default 3)", passes_, 1, kMostPasses);
    options.seed(seed_);
  }

  int run(Console& console) override {
    Analyst analyst;
    Random random(seed_.value_or(1));
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games_; ++game) {
      const auto players = analyst.grade(analyst.selfPlay(rules_.orDefault(), level_, random), passes_).players;
      // The two sides of a game are not independent, so the game is the sample.
      const double accuracy = (players.black.accuracy.value() + players.white.accuracy.value()) / 2;
      sum += accuracy;
      squares += accuracy * accuracy;
    }
    const double mean = sum / games_;
    const double standardError = std::sqrt(std::max(squares / games_ - mean * mean, 0.0) / (games_ - 1));
    console.out << std::fixed << std::setprecision(1) << mean << "% accuracy, standard error " << standardError << '\n';
    return 0;
  }

 private:
  Level level_;
  RulesChoice rules_;
  int games_ = 20;
  int passes_ = kDefaultPasses;
  std::optional<std::uint64_t> seed_;
};

const bool accuracyRegistered = registerCommand<AccuracyCommand>(
    "accuracy", "Measure a level's mean accuracy in self-play", CommandGroup::Measuring);

}  // namespace
}  // namespace reversi::coach
