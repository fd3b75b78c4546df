#include "game/game_clock.hpp"

namespace reversi {
namespace {

constexpr std::int64_t kMillisecondsPerSecond = 1000;

}  // namespace

GameClock::GameClock(TimeControl control) : control_(control) {
  for (const Color side : kColors) left_[side] = control.seconds * kMillisecondsPerSecond;
}

GameClock GameClock::after(const Game& game, int moves) {
  GameClock clock(*game.timeControl);
  // Dealt moves cost nothing and earn nothing.
  for (NodeId node = game.nodeAt(moves); game.tree[node].number > game.givenMoves; node = game.tree[node].parent) {
    const std::size_t index = game.tree[node].number - 1;
    clock.completeMove(game.tree[node].mover, index < game.moveTimes.size() ? game.moveTimes[index] : 0);
  }
  return clock;
}

GameClock GameClock::shownAt(const Game& game, NodeId node, std::int64_t spent) {
  GameClock clock = after(game, game.tree[node].number).during(game.tree[node].position.toMove(), spent);
  const std::optional<Ending> ending = game.endingAt(node);
  if (ending && ending->reason == Ending::Reason::Time && ending->winner) clock.left_[opposite(*ending->winner)] = 0;
  return clock;
}

GameClock GameClock::during(Color side, std::int64_t spent) const {
  GameClock clock = *this;
  clock.left_[side] -= spent;
  return clock;
}

void GameClock::completeMove(Color side, std::int64_t spent) {
  left_[side] += control_.increment * kMillisecondsPerSecond - spent;
}

}  // namespace reversi
