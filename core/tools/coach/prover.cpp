#include "tools/coach/prover.hpp"

#include <algorithm>

#include "engine/search/root.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi::coach {
namespace {

constexpr std::size_t kProverTableBytes = std::size_t{64} << 20;
constexpr int kGlanceDepth = 10;
/// From this many empty squares the solver's selective passes come first. They find the score to ask about, and fill
/// the table with good first moves. Each further pass needs two squares more.
constexpr int kSelectiveEmpties = 19;

}  // namespace

std::expected<Check, Prover::Failure> Prover::check(const Position& position, Square move, int lead,
                                                    std::optional<std::uint64_t> mostNodes) {
  start(position);
  if (position.legalMoves().count() == 1) return Check{position.size() * position.size()};
  if (position.empties().count() <= kProofEmpties) return prove(position, move, lead + lead % 2, mostNodes);
  for (const int depth : kDepths) {
    if (!confirms(position, move, depth)) return std::unexpected(Failure::Disputed);
  }
  return Check{kClearLead, {kDepths.begin(), kDepths.end()}};
}

std::optional<Square> Prover::onlyWin(const Position& position) {
  start(position);
  std::optional<Square> win;
  for (const Square move : position.legalMoves()) {
    if (searcher_->solve(move, kCertain, 0) <= 0) continue;
    if (win) return std::nullopt;
    win = move;
  }
  return win;
}

void Prover::start(const Position& position) {
  if (const int size = position.size(); weights_.size != size) {
    searcher_.reset();
    weights_ = readWeights(weightsFolder() / weightsFileName(size), size);
    searcher_ = Searcher::make(size, &weights_, table_);
  }
  table_.startAfresh(kProverTableBytes);
  searcher_->start(position, {});
}

bool Prover::confirms(const Position& position, Square move, int depth) {
  // The search would take a mirror image for the move itself.
  const auto movesIt = [&](Symmetry symmetry) { return symmetry.apply(move, position.size()) != move; };
  if (std::ranges::any_of(symmetriesOf(position), movesIt)) return false;
  start(position);
  const auto handicap = [move](Square square) { return square == move ? -kClearLead * Score::kPerDisc : 0; };
  RootSearch root(*searcher_, position, {.search = {.limits = {.depth = depth}}, .bias = handicap});
  root.finish();
  return root.bestMove() == move;
}

std::expected<Check, Prover::Failure> Prover::prove(const Position& position, Square move, int lead,
                                                    std::optional<std::uint64_t> mostNodes) {
  glance(position, move, lead);
  searcher_->start(position, {.limits = {.nodes = mostNodes}});
  const int empties = position.empties().count();
  for (int confidence = 0; confidence < kCertain && empties >= kSelectiveEmpties + 2 * confidence; ++confidence) {
    separate(move, lead, confidence);
  }
  const std::optional<int> shown = separate(move, lead, kCertain);
  if (searcher_->budget().spent()) return std::unexpected(Failure::TooDear);
  if (!shown) return std::unexpected(Failure::Disputed);
  return Check{*shown};
}

void Prover::glance(const Position& position, Square move, int lead) {
  RootSearch root(*searcher_, position,
                  {.search = {.limits = {.depth = kGlanceDepth}}, .valued = position.legalMoves()});
  root.finish();
  std::vector<Line> lines = root.lines();
  const auto own = std::ranges::find(lines, move, [](const Line& line) { return line.moves.front(); });
  const int value = own->score.roundedDiscs();
  lines.erase(own);
  rivals_.clear();
  for (const Line& line : lines) rivals_.push_back(line.moves.front());
  // Halfway between the two, both questions are easy.
  score_ = (value + lines.front().score.roundedDiscs() + lead + 2) / 2 & ~1;
}

std::optional<int> Prover::separate(Square move, int lead, int confidence) {
  const int squares = weights_.size * weights_.size;
  // Any score that separates them lies from `lowest` to `highest`.
  int lowest = -squares + lead;
  int highest = squares;
  while (lowest <= highest && !searcher_->budget().spent()) {
    score_ = std::clamp(score_, lowest, highest);
    const int reached = searcher_->solve(move, confidence, score_ - 2);
    if (reached < score_) {
      highest = reached;
      continue;
    }
    const int allowed = reached - lead;
    int strongest = -squares;
    for (auto rival = rivals_.begin(); rival != rivals_.end() && strongest <= allowed; ++rival) {
      strongest = std::max(strongest, searcher_->solve(*rival, confidence, allowed));
      if (strongest > allowed) std::rotate(rivals_.begin(), rival, rival + 1);
    }
    if (strongest <= allowed) return reached - strongest;
    lowest = strongest + lead;
  }
  return std::nullopt;
}

}  // namespace reversi::coach
