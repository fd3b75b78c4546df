#include "explorer/position_index.hpp"

#include <algorithm>

#include "rules/symmetry.hpp"
#include "support/support.hpp"

namespace reversi {
namespace {

bool areAlike(const Position& a, const Position& b) {
  return std::ranges::any_of(kSymmetries, [&](const Symmetry& symmetry) { return symmetry.apply(a) == b; });
}

/// By looking at every position of every game. With `next`, only the games that go on to that.
Results replayed(const std::vector<Game>& games, const Position& position, const std::optional<Position>& next = {}) {
  Results results;
  for (const Game& game : games) {
    for (int moves = 0; moves <= game.last().number; ++moves) {
      if (!areAlike(game.tree[game.nodeAt(moves)].position, position)) continue;
      if (!next || areAlike(game.tree[game.nodeAt(moves + 1)].position, *next)) results.add(outcomeOf(game));
    }
  }
  return results;
}

Game namedGame(std::string id, std::string_view moves, ByColor<std::string> names, std::string date) {
  Game game = Game::of(gameOf(moves));
  game.id = std::move(id);
  game.names = std::move(names);
  game.date = std::move(date);
  return game;
}

TEST_CASE("the index agrees with a plain replay, on every size, in every orientation and after deletions") {
  Random random(6);
  for (const int size : kBoardSizes) {
    PositionIndex index;
    std::vector<Game> games;
    for (int count = 0; count < 60; ++count) {
      Game game = Game::of(randomGame(size, random, count % 20 == 0 ? 0 : size * size - 11));
      game.id = std::to_string(count);
      index.add(game);
      count % 5 == 4 ? index.remove(game.id) : games.push_back(game);
    }
    for (const int moves : {0, 1, 2, 3, 4, 6, games.front().last().number - 1}) {
      const Position position =
          kSymmetries[random.below(8)].apply(games.front().tree[games.front().nodeAt(moves)].position);
      const Exploration found = index.explore(position, {});
      CHECK(found.results == replayed(games, position));
      int playedOn = 0;
      for (const auto& [move, results] : found.moves) {
        CHECK(results == replayed(games, position, position.afterTurn(move)));
        playedOn += results.games;
      }
      CHECK(playedOn == found.results.games);
    }
  }
}

TEST_CASE("transpositions count, and the four first moves are f5") {
  PositionIndex index;
  index.add(namedGame("a", "f5d6c3d3c4f4", {}, ""));
  index.add(namedGame("b", "f5d6c4d3c3b3", {}, ""));
  index.add(namedGame("c", "d3", {}, ""));
  CHECK(index.explore(Position(), {}).moves == std::vector<ExploredMove>{{squareAt("f5"), {3}}});
  REQUIRE(positionAfter("f5d6c3d3c4") == positionAfter("f5d6c4d3c3"));
  CHECK(index.explore(positionAfter("f5d6c3d3c4"), {}).moves.size() == 2);
}

TEST_CASE("filters choose by player, colour, years and own games, and the latest games are listed") {
  PositionIndex index;
  index.add(namedGame("a", "f5d6", {"Zoë Müller", "Bo"}, "2020-05-01"));
  index.add(namedGame("b", "f5f6", {"Bo", "Zoë Müller"}, "2024"));
  Game own = namedGame("c", "f5f4", {}, "");
  own.origin = Origin::Played;
  own.seats.white = Seat::computer({3});
  index.add(own);
  const auto idsOf = [&](const ExplorerFilter& filter) {
    std::string ids;
    for (const ExploredGame& game : index.explore(positionAfter("f5"), filter, 2).games) ids += game.key.id;
    return ids;
  };
  CHECK(idsOf({}) == "ba");
  CHECK(idsOf({.player = "MULLER zoe", .side = Color::White}) == "b");
  CHECK(idsOf({.player = "zoe bo"}).empty());
  CHECK(idsOf({.firstYear = 2021}) == "b");
  CHECK(idsOf({.lastYear = 2021}) == "a");
  CHECK(idsOf({.ownGames = true}) == "c");
  CHECK(idsOf({.ownGames = true, .side = Color::White}).empty());
}

TEST_CASE("a game's year is found however a spreadsheet wrote its date") {
  const auto yearOf = [](const std::string& date) {
    PositionIndex index;
    index.add(namedGame("a", "f5d6", {}, date));
    return index.explore(positionAfter("f5"), {}, 1).games.at(0).year;
  };
  for (const std::string date : {"2024-05-06", "06/05/2024", "6.5.2024", "6 May 2024"}) CHECK(yearOf(date) == 2024);
  for (const std::string date : {"", "45418", "6/5/24"}) CHECK(yearOf(date) == 0);
}

}  // namespace
}  // namespace reversi
