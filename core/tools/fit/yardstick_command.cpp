#include <algorithm>
#include <cmath>
#include <ostream>

#include "engine/search/root.hpp"
#include "engine/search/table.hpp"
#include "rules/random.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine_support/files.hpp"
#include "tools/fit/yardstick.hpp"

namespace reversi {
namespace {

constexpr int kFewestSolvedEmpties = 14;
/// A solve costs twice as much with each empty square, so each number of them gets this share of the last one's count.
constexpr double kShareOfPrevious = 0.68;

/// Makes positions of good play, each from a game of its own, so that their errors are independent.
class PositionSolver {
 public:
  explicit PositionSolver(const Weights& weights)
      : size_(weights.size), searcher_(Searcher::make(size_, &weights, table_)) {}

  SolvedPosition make(int empties, bool endsInRandomMove, Random& random) {
    Position position = playDownTo(empties, endsInRandomMove, random);
    while (position.isOver()) position = playDownTo(empties, endsInRandomMove, random);
    table_.startAfresh(empties > kMostInSmallTable ? kLargeTableBytes : kSmallTableBytes);
    RootSearch search(*searcher_, position, {});
    search.finish();
    return {position, search.bestMove(), search.bestScore().roundedDiscs()};
  }

 private:
  static constexpr int kMostInSmallTable = 18;
  static constexpr std::size_t kSmallTableBytes = std::size_t{1} << 20;
  static constexpr std::size_t kLargeTableBytes = std::size_t{16} << 20;
  static constexpr int kPlayingDepth = 4;
  static constexpr int kOpeningMoves = 8;
  /// In centidiscs.
  static constexpr int kEvenWithin = 400;

  Position playDownTo(int empties, bool endsInRandomMove, Random& random) {
    table_.startAfresh(kSmallTableBytes);
    Position position = randomOpening(random);
    while (position.isOver() || std::abs(searched(position).bestScore().centidiscs) > kEvenWithin) {
      position = randomOpening(random);
    }
    while (position.empties().count() > empties && !position.isOver()) {
      const bool atRandom = endsInRandomMove && position.empties().count() == empties + 1;
      position = position.afterTurn(atRandom ? randomMove(position, random) : searched(position).bestMove());
    }
    return position;
  }

  Position randomOpening(Random& random) const {
    Position position = Position::start(size_);
    for (int move = 0; move < kOpeningMoves && !position.isOver(); ++move) {
      position = position.afterTurn(randomMove(position, random));
    }
    return position;
  }

  RootSearch searched(const Position& position) {
    RootSearch search(*searcher_, position, {.search = {.limits = {.depth = kPlayingDepth}}});
    search.finish();
    return search;
  }

  int size_;
  Table table_;
  std::unique_ptr<Searcher> searcher_;
};

class YardstickCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("FILE", "FILE", "The solved positions, in OBF", path_).required = true;
    options.size("Board size (default 8)", size_);
    options.number("--grow", "First solve positions until N have 14 empty squares, and fewer each number above",
                   firstCount_, 1, 1'000'000);
    options.number("--empties", "The most empty squares of a new position (default 28)", mostEmpties_,
                   kFewestSolvedEmpties, 30);
    options.seed(seed_);
  }

  int run(Console& console) override {
    const int size = size_.value_or(kDefaultSize);
    const Weights weights = readWeights(weightsFolder() / weightsFileName(size), size);
    const bool isNew = firstCount_ > 0 && !std::filesystem::exists(path_);
    if (!isNew) yardstick_ = readYardstick(path_, size);
    for (int empties = kFewestSolvedEmpties; empties <= mostEmpties_; ++empties) grow(weights, empties, console);
    reportErrors(weights, yardstick_, console.out);
    return 0;
  }

 private:
  /// A position's random numbers depend only on the seed and its place, so a run can be resumed, or taken further.
  void grow(const Weights& weights, int empties, Console& console) {
    const auto wanted = std::lround(firstCount_ * std::pow(kShareOfPrevious, empties - kFewestSolvedEmpties));
    const auto present = std::ranges::count(yardstick_, empties,
                                            [](const SolvedPosition& each) { return each.position.empties().count(); });
    if (present >= wanted) return;
    PositionSolver solver(weights);
    const std::uint64_t stream = Random(Random(seed_.value_or(1)).next() + empties).next();
    for (auto index = present; index < wanted; ++index) {
      Random random(stream + index);
      yardstick_.push_back(solver.make(empties, index % 2 == 1, random));
      appendToFile(path_, yardstickLine(yardstick_.back()));
    }
    console.out << wanted << " positions with " << empties << " empty squares\n" << std::flush;
  }

  std::string path_;
  std::optional<int> size_;
  int firstCount_ = 0;
  int mostEmpties_ = 28;
  std::optional<std::uint64_t> seed_;
  std::vector<SolvedPosition> yardstick_;
};

const bool yardstickRegistered = registerCommand<YardstickCommand>(
    "yardstick", "Measure the evaluation against exactly solved positions", CommandGroup::Measuring);

}  // namespace
}  // namespace reversi
