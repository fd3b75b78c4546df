#include "app/games/game_row.hpp"
#include "archive/search_text.hpp"
#include "fuzz.hpp"

using namespace reversi;

FUZZ(bytes) {
  for (const GameSummary& game : readSummaries("id", bytes)) {
    require(!describeGame(game, english()).spoken.empty(), "every row has a name");
    require(searchableText(game, rowWords(english())).empty() != game.readable, "a readable game can be searched for");
  }
}
