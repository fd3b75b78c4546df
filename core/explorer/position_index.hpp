#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "explorer/exploration.hpp"

namespace reversi {

/// Finds the games that reach a position, by any order of moves and in any orientation. Every move adds one disc, so a
/// game can reach it at one move only, and a question costs one comparison for each game.
class PositionIndex {
 public:
  /// Adds its played line, beside any others under its id.
  void add(const Game& game);
  void remove(const std::string& id) { games_.erase(id); }
  bool empty() const { return games_.empty(); }

  Exploration explore(const Position& position, const ExplorerFilter& filter, int mostGames = 0) const;
  /// From the usual start under those rules.
  PlayerProfile profileOf(const ExplorerFilter& filter, Rules rules) const;
  /// In the order of their ids.
  std::vector<GameKey> gamesReaching(const Position& position) const;

 private:
  /// Each name, and the form in which it is searched.
  using Names = std::map<std::string, std::string>;

  struct Line {
    /// For each position its key, above 9 bits for the move from it.
    std::vector<std::uint64_t> steps;
    std::string line;
    ByColor<const Names::value_type*> names;
    std::optional<Color> ownSide;
    Outcome outcome = Outcome::Open;
    std::int16_t firstDiscs = 0;
    std::int16_t year = 0;
  };
  using Visit = std::function<void(const std::string& id, const Line& line, int moves)>;

  void forEachReaching(const Position& position, const Visit& visit) const;
  static bool passes(const Line& line, const ExplorerFilter& filter, const std::vector<std::string_view>& words);

  std::multimap<std::string, Line> games_;
  Names names_;
};

}  // namespace reversi
