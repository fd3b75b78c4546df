#include <ctime>
#include <iomanip>
#include <ostream>

#include "rules/random.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine_support/local_engine.hpp"

namespace reversi {
namespace {

struct Effort {
  std::uint64_t nodes = 0;
  double seconds = 0;
};

void show(std::ostream& out, const std::string& name, const Effort& effort) {
  out << std::setw(14) << name << std::setw(12) << effort.nodes << " nodes" << std::fixed << std::setprecision(2)
      << std::setw(8) << effort.seconds << " s" << std::setprecision(1) << std::setw(7)
      << static_cast<double>(effort.nodes) / std::max(effort.seconds, 1e-6) / 1e6 << " M nodes/s\n"
      << std::flush;
}

/// Searches positions of seeded games. The node count changes with any change to the search or the weights, and is the
/// same on every platform.
class BenchCommand : public Command {
 public:
  void declare(Options& options) override {
    options.size("Only this board size", size_);
    options.number("--games", "Games to take positions from, on each size (default 2)", games_, 1, 100000);
    options.number("--depth", "Depth of the midgame searches (default 12 down to 6, by size)", depth_, 1, 60);
    options.number("--empties", "Empty squares in the solved positions (default 20, or 16 above 8x8)", empties_, 1, 30);
  }

  int run(Console& console) override {
    std::uint64_t total = 0;
    for (const int size : kBoardSizes) {
      if (size_.value_or(size) != size) continue;
      Effort midgame;
      Effort endgame;
      for (int game = 0; game < games_; ++game) searchGame(size, Random(game), midgame, endgame);
      const std::string name = std::to_string(size) + 'x' + std::to_string(size);
      show(console.out, name + " midgame", midgame);
      show(console.out, name + " endgame", endgame);
      total += midgame.nodes + endgame.nodes;
    }
    console.out << total << '\n';
    return 0;
  }

 private:
  void searchGame(int size, Random random, Effort& midgame, Effort& endgame) {
    constexpr Level kPlayer{6};
    const int depth = depth_.value_or(size <= 8 ? 12 : 14 - size / 2);
    const int solveAt = empties_.value_or(size <= 8 ? 20 : 16);
    const int quarter = (size * size - solveAt) / 4;
    for (Position position = Position::start(size); !position.isOver();) {
      const int left = position.empties().count() - solveAt;
      if (left == 0) return measure({.position = position}, endgame);
      if (left % quarter == 0) measure({.position = position, .limits = {.depth = depth}}, midgame);
      position = position.afterTurn(engine_.play(position, kPlayer, {}, random.next()));
    }
  }

  void measure(const Request& request, Effort& effort) {
    const std::clock_t began = std::clock();
    effort.nodes += engine_.search(request).nodes;
    effort.seconds += static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  }

  LocalEngine engine_;
  std::optional<int> size_;
  int games_ = 2;
  std::optional<int> depth_;
  std::optional<int> empties_;
};

const bool benchRegistered = registerCommand<BenchCommand>(
    "bench", "Measure the engine's speed; the last line is its node count", CommandGroup::Measuring);

}  // namespace
}  // namespace reversi
