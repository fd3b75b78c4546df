#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/search/margins.hpp"
#include "engine/search/team.hpp"
#include "rules/position.hpp"

namespace reversi {

class Table;
struct Weights;

/// The solver's selective passes, by confidence: ProbCut's margin in hundredths of a standard deviation.
inline constexpr std::array kSolverMargins{80, 140, 220};
/// The confidence that prunes nothing on a guess.
inline constexpr int kCertain = kSolverMargins.size();

struct SearchOptions {
  Limits limits;
  Pruning pruning = Pruning::Careful;
  /// Use all the team's threads. Estimates and node counts then vary from run to run.
  bool parallel = false;
  /// Another thread may set this, to end the search as a limit would.
  const std::atomic<bool>* stop = nullptr;
};

/// The searches under one set of rules, behind an interface that is the same for all. Each call values one legal move
/// of the position, for the side that makes it.
class Searcher {
 public:
  /// The weights, which may be null, and the table must outlive it.
  static std::unique_ptr<Searcher> make(Rules rules, const Weights* weights, Table& table,
                                        std::shared_ptr<Team> team = std::make_shared<Team>());

  virtual ~Searcher() = default;

  /// Sets the position and a new budget.
  virtual void start(const Position& position, const SearchOptions& options) = 0;
  virtual const Budget& budget() = 0;

  /// The position's own static value, in centidiscs.
  virtual int evaluate() = 0;
  /// In centidiscs, failing soft. The depth counts the move, and at 1 the budget cannot cut it short.
  virtual int estimate(Square move, int depth, int alpha, int beta) = 0;
  /// In discs: a lower bound when above the even `alpha`, and otherwise an upper bound.
  virtual int solve(Square move, int confidence, int alpha) = 0;

  /// The move and the play that the search expected, up to `length` moves.
  virtual std::vector<Square> expectedLine(Square move, int length) = 0;
  /// The move and perfect play to the end, given its exact margin. It is shorter if the budget runs out.
  virtual std::vector<Square> provedLine(Square move, int margin) = 0;
};

}  // namespace reversi
