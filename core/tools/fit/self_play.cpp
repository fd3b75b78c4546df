#include "tools/fit/self_play.hpp"

#include <cstring>

#include "engine/search/root.hpp"

namespace reversi {
namespace {

constexpr std::size_t kTableBytes = std::size_t{256} << 10;
/// Searches meet blunders at every turn, so the evaluation must have seen what follows one.
constexpr int kRandomMovesPerGame = 2;

}  // namespace

SelfPlay::SelfPlay(int size, const Weights* weights, const Limits& limits)
    : size_(size), limits_(limits), searcher_(Searcher::make(size, weights, table_)) {}

SelfPlayGame SelfPlay::play(Random& random) {
  const int squares = size_ * size_;
  const int openingLength = 2 + random.below(size_ + size_ / 2);
  SelfPlayGame game;
  table_.startAfresh(kTableBytes);
  for (Position position = Position::start(size_); !position.isOver();) {
    RootSearch search(*searcher_, position, {.search = {.limits = limits_}});
    search.finish();
    const bool atRandom = std::ssize(game) < openingLength || random.below(squares) < kRandomMovesPerGame;
    const Square move = atRandom ? randomMove(position, random) : search.bestMove();
    game.push_back({static_cast<std::int16_t>(search.bestScore().centidiscs), move, move != search.bestMove()});
    position = position.afterTurn(move);
  }
  return game;
}

std::string encodeGames(const std::vector<SelfPlayGame>& games) {
  std::string bytes;
  for (const SelfPlayGame& game : games) {
    bytes += static_cast<char>(game.size());
    bytes.append(reinterpret_cast<const char*>(game.data()), game.size() * sizeof(SelfPlayMove));
  }
  return bytes;
}

std::vector<SelfPlayGame> decodeGames(std::string_view bytes) {
  std::vector<SelfPlayGame> games;
  while (!bytes.empty()) {
    SelfPlayGame& game = games.emplace_back(static_cast<std::uint8_t>(bytes.front()));
    const std::size_t length = game.size() * sizeof(SelfPlayMove);
    if (game.empty() || bytes.size() <= length) return {};
    std::memcpy(game.data(), &bytes[1], length);
    bytes.remove_prefix(1 + length);
  }
  return games;
}

}  // namespace reversi
