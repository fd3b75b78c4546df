#include <map>
#include <ostream>

#include "tools/cli/command.hpp"
#include "tools/coach/edition.hpp"
#include "tools/coach/puzzle_miner.hpp"

namespace reversi::coach {
namespace {

class MineCommand : public Command {
 public:
  void declare(Options& options) override {
    options.size("Mine this size only (default 6, 8 and 10)", size_);
    options.number("--each", "Puzzles of each size and difficulty (default 30)", each_, 1, 1000);
    options.seed(seed_);
    options.text("--keep", "FILE", "Add to the puzzles of this file, which keep their numbers", keep_);
  }

  int run(Console& console) override {
    std::map<int, std::vector<Problem>> bySize;
    for (Problem& puzzle : keptPuzzles()) bySize[puzzle.size()].push_back(std::move(puzzle));
    for (const int size : size_ ? std::vector{*size_} : std::vector{6, 8, 10}) {
      Random random(seed_.value_or(1) * kMaxSize + size);
      bySize[size] = minePuzzles(size, each_, bySize[size], random, [&](int count) {
        if (count % each_ == 0) console.err << size << 'x' << size << ": " << count << " found\n";
      });
    }
    std::vector<Problem> puzzles;
    for (const auto& [size, ofSize] : bySize) puzzles.insert(puzzles.end(), ofSize.begin(), ofSize.end());
    console.out << writePuzzles(puzzles);
    return 0;
  }

 private:
  std::vector<Problem> keptPuzzles() const {
    return keep_.empty() ? std::vector<Problem>() : readAssetFile(keep_, readPuzzles);
  }

  std::optional<int> size_;
  std::string keep_;
  int each_ = 30;
  std::optional<std::uint64_t> seed_;
};

const bool mineRegistered = registerCommand<MineCommand>(
    "mine", "Mine endgame puzzles from self-play, and print their file", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi::coach
