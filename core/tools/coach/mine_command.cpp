#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/puzzle_miner.hpp"

namespace reversi::coach {
namespace {

class MineCommand : public Command {
 public:
  void declare(Options& options) override {
    options.size("Mine this size only (default 6, 8 and 10)", size_);
    options.number("--each", "Puzzles of each size and difficulty (default 30)", each_, 1, 1000);
    options.seed(seed_);
  }

  int run(Console& console) override {
    Analyst analyst;
    std::vector<Problem> puzzles;
    for (const int size : size_ ? std::vector{*size_} : std::vector{6, 8, 10}) {
      Random random(seed_.value_or(1) * kMaxSize + size);
      const auto found = minePuzzles(analyst, size, each_, random, [&](int count) {
        if (count % each_ == 0) console.err << size << 'x' << size << ": " << count << " found\n";
      });
      puzzles.insert(puzzles.end(), found.begin(), found.end());
    }
    console.out << writePuzzles(puzzles);
    return 0;
  }

 private:
  std::optional<int> size_;
  int each_ = 30;
  std::optional<std::uint64_t> seed_;
};

const bool mineRegistered = registerCommand<MineCommand>(
    "mine", "Mine endgame puzzles from self-play, and print their file", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
