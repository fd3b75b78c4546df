#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <vector>

#include "coach/training/problem.hpp"
#include "engine/evaluation/weights.hpp"
#include "engine/search/searcher.hpp"
#include "engine/search/table.hpp"

namespace reversi::coach {

/// Shows that one move is the best by some lead, without finding what the others are worth.
class Prover {
 public:
  /// With at most so many empty squares, only a proof will do.
  static constexpr int kProofEmpties = 26;
  /// Before that, two separate searches must agree. One gives each side the last move.
  static constexpr std::array kDepths{22, 23};
  /// In discs. Exact scores are even, so this is the least lead there is.
  static constexpr int kLeastLead = 2;
  /// An estimate must always show so much, and so must a puzzle's first move. Between exact scores it comes to four.
  static constexpr int kClearLead = 3;

  enum class Failure {
    /// Another move is better, or too close.
    Disputed,
    /// The nodes ran out.
    TooDear,
  };

  /// Whether every other move is worse by at least `lead` discs. The nodes limit a proof.
  std::expected<Check, Failure> check(const Position& position, Square move, int lead,
                                      std::optional<std::uint64_t> mostNodes = {});
  /// The move that wins, if exactly one does. It is always proved.
  std::optional<Square> onlyWin(const Position& position);

  /// Of the latest search.
  std::uint64_t nodes() { return searcher_->budget().nodes(); }

 private:
  /// Loads the weights, and forgets all earlier searches.
  void start(const Position& position);
  bool confirms(const Position& position, Square move, int depth);
  std::expected<Check, Failure> prove(const Position& position, Square move, int lead,
                                      std::optional<std::uint64_t> mostNodes);
  /// Sets `rivals_` and `score_` from a shallow search.
  void glance(const Position& position, Square move, int lead);
  /// Looks for a score that the move reaches and all its rivals fall short of, with yes-or-no questions to the solver.
  /// If there is one, it becomes `score_`, and the result is the lead that has been shown.
  std::optional<int> separate(Square move, int lead, int confidence);

  Weights weights_;
  Table table_;
  std::unique_ptr<Searcher> searcher_;
  /// The other moves, the most dangerous first.
  std::vector<Square> rivals_;
  /// The even score to ask about first, in discs.
  int score_ = 0;
};

}  // namespace reversi::coach
