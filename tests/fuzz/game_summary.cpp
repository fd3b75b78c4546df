#include "app/games/game_summary.hpp"

#include "fuzz.hpp"

using namespace reversi;

FUZZ(bytes) {
  const GameSummary game = GameSummary::read("id", Json::parse(bytes));
  require(!describeGame(game, english()).spoken.empty(), "every row has a name");
  require(searchableText(game, english()).empty() != game.readable, "a readable game can be searched for");
}
