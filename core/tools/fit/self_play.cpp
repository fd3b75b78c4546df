#include "tools/fit/self_play.hpp"

#include "engine/search/root.hpp"

namespace reversi {
namespace {

constexpr std::size_t kTableBytes = std::size_t{256} << 10;
/// In centidiscs.
constexpr int kClearlyBehind = -400;

/// Searches meet blunders at every turn, so the evaluation must have seen what follows one. The side that is ahead
/// makes most of them, which keeps most games as close as those in which values matter.
bool blunders(int centidiscs, bool inOpening, int squares, Random& random) {
  if (inOpening) return centidiscs > kClearlyBehind || random.below(4) == 0;
  const int perGame = centidiscs > 0 ? 4 : 1;
  return random.below(squares) < perGame;
}

/// The exact value, or else the mean of the last two depths: each favours the side that has its last move.
int finishEvenly(RootSearch& search) {
  search.deepen();
  int before = search.bestScore().centidiscs;
  int last = before;
  while (search.deepen()) {
    before = last;
    last = search.bestScore().centidiscs;
  }
  return search.bestScore().exact ? last : (before + last) / 2;
}

}  // namespace

SelfPlay::SelfPlay(Rules rules, const Weights* weights, const Limits& limits)
    : rules_(rules), limits_(limits), searcher_(Searcher::make(rules, weights, table_)) {
  // It is never reached: having one makes the search report every depth.
  limits_.nodes = UINT64_MAX;
}

std::vector<SelfPlayGame> SelfPlay::play(int games, Random& random) {
  std::vector<SelfPlayGame> played(games);
  for (SelfPlayGame& game : played) game = playGame(random);
  return played;
}

SelfPlayGame SelfPlay::playGame(Random& random) {
  const int squares = rules_.squareCount();
  const int openingLength = 2 + random.below(rules_.size() * 3 / 2);
  SelfPlayGame game;
  table_.startAfresh(kTableBytes);
  for (Position position = Position::start(rules_); !position.isOver();) {
    RootSearch search(*searcher_, position, {.search = {.limits = limits_}});
    const int value = finishEvenly(search);
    const bool atRandom = blunders(value, std::ssize(game) < openingLength, squares, random);
    const Square move = atRandom ? randomMove(position, random) : search.bestMove();
    game.push_back({static_cast<std::int16_t>(value), move, move != search.bestMove()});
    position = position.afterTurn(move);
  }
  return game;
}

}  // namespace reversi
