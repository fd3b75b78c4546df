#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/search/searcher.hpp"
#include "engine/search/table.hpp"
#include "rules/random.hpp"

namespace reversi {

/// A move of a self-play game, with what the position before it was worth to the mover.
struct SelfPlayMove {
  std::int16_t centidiscs = 0;
  Square square;
  /// Played at random, so the rest of the game says nothing about the position before it.
  bool random = false;
};

/// A whole game from the standard start. Passes are left out.
using SelfPlayGame = std::vector<SelfPlayMove>;

/// Plays the engine against itself, with random moves in the opening and now and then afterwards.
class SelfPlay {
 public:
  SelfPlay(int size, const Weights* weights, const Limits& limits);

  SelfPlayGame play(Random& random);

 private:
  int size_;
  Limits limits_;
  Table table_;
  std::unique_ptr<Searcher> searcher_;
};

std::string encodeGames(const std::vector<SelfPlayGame>& games);
/// Empty when the bytes are damaged.
std::vector<SelfPlayGame> decodeGames(std::string_view bytes);

}  // namespace reversi
