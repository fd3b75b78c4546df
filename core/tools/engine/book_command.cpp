#include <algorithm>
#include <ostream>

#include "engine/search/root.hpp"
#include "engine/search/table.hpp"
#include "notation/board_string.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi {
namespace {

constexpr int kSize = 6;
/// The result of perfect play.
constexpr ByColor<int> kMargins{.black = -4, .white = 4};
/// From here Max solves the game itself, well within its default time.
constexpr int kSolvedEmpties = 22;
constexpr std::size_t kTableBytes = std::size_t{128} << 20;

/// Proves that a side gets its margin against every reply, by following the book and solving where the book ends.
class BookProver {
 public:
  /// Where the book has no move, one that may extend it looks for one that can be proved.
  BookProver(Weights& weights, bool extends)
      : book_(weights.book), extends_(extends), searcher_(Searcher::make(kSize, &weights, table_)) {
    table_.startAfresh(kTableBytes);
  }

  bool holds(const Position& position, Color side) {
    if (position.isOver()) return position.margin(side) >= kMargins[side];
    if (position.toMove() != side) {
      // The strongest reply is the likeliest to refute a wrong move.
      return std::ranges::all_of(ranked(position, kGlance), [&](const Line& reply) {
        return holds(position.afterTurn(reply.moves.front()), side);
      });
    }
    if (proved_.find(position)) return true;
    const auto advice = position.empties().count() <= kSolvedEmpties ? solve(position) : follow(position);
    if (advice) proved_.add(position, *advice);
    return advice.has_value();
  }

  int solved() const { return solved_; }

 private:
  static constexpr int kGlance = 4;
  static constexpr int kCloseLook = 12;

  std::vector<Line> ranked(const Position& position, int depth) {
    RootSearch search(*searcher_, position, {.search = {.limits = {.depth = depth}}, .valued = position.legalMoves()});
    search.finish();
    return search.lines();
  }

  std::optional<Book::Advice> solve(const Position& position) {
    ++solved_;
    const int alpha = kMargins[position.toMove()] - 2;
    const std::vector<Line> lines = ranked(position, 2 * kGlance);
    // A selective pass spares proving the failure of moves before the one that works.
    for (const bool sifts : {true, false}) {
      for (const Line& line : lines) {
        const Square move = line.moves.front();
        if (sifts && searcher_->solve(move, 1, alpha) <= alpha) continue;
        if (searcher_->solve(move, kCertain, alpha) > alpha) return Book::Advice{move};
      }
    }
    return std::nullopt;
  }

  std::optional<Book::Advice> follow(const Position& position) {
    const Color side = position.toMove();
    if (const auto advice = book_.find(position))
      return holds(position.afterTurn(advice->move), side) ? advice : std::nullopt;
    if (!extends_) throw CommandError("the book has no move for " + writeBoardString(position));
    const int least = kMargins[side] * Score::kPerDisc;
    std::vector<Line> lines = ranked(position, kCloseLook);
    if (lines.front().score.centidiscs < least + 4 * Score::kPerDisc) lines = ranked(position, kCloseLook + 6);
    for (const Line& line : lines) {
      const Book::Advice advice{line.moves.front(), std::max(line.score.centidiscs, least)};
      if (!holds(position.afterTurn(advice.move), side)) continue;
      book_.add(position, advice);
      return advice;
    }
    return std::nullopt;
  }

  Book& book_;
  bool extends_;
  Table table_;
  std::unique_ptr<Searcher> searcher_;
  Book proved_;
  int solved_ = 0;
};

class BookCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("--build", "FILE", "Work the books out afresh, and store them in this 6x6 weights file", path_);
  }

  int run(Console& console) override {
    const bool builds = !path_.empty();
    Weights weights =
        readWeights(builds ? std::filesystem::path(path_) : weightsFolder() / weightsFileName(kSize), kSize);
    if (builds) weights.book = {};
    for (const Color side : {Color::White, Color::Black}) {
      console.out << colorName(side) << ": " << std::flush;
      BookProver prover(weights, builds);
      if (!prover.holds(Position::start(kSize), side)) throw CommandError("the book does not hold");
      console.out << "at least " << std::showpos << kMargins[side] << std::noshowpos
                  << " against every reply, proved by solving " << prover.solved() << " positions\n"
                  << std::flush;
    }
    console.out << "the books hold " << weights.book.entries.size() << " positions\n";
    if (builds) writeFile(path_, weights.encode());
    return 0;
  }

 private:
  std::string path_;
};

const bool bookRegistered =
    registerCommand<BookCommand>("book", "Prove that the 6x6 opening books are perfect", CommandGroup::MakingAssets);

}  // namespace
}  // namespace reversi
