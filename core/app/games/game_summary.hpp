#pragma once

#include "app/games/stored_game.hpp"
#include "text/catalogue.hpp"

namespace reversi {

/// What the list needs of a game. It is stored beside the game, so that listing replays nothing.
struct GameSummary {
  std::string id;
  /// False for a summary that is damaged or from a newer version. Only the id then holds.
  bool readable = false;
  Milliseconds keptAt = 0;
  int place = 0;
  int size = kDefaultSize;
  std::string date;
  std::string event;
  ByColor<std::string> names;
  std::optional<ByColor<Player>> players;
  ByColor<int> discs;
  Outcome outcome = Outcome::Open;
  /// The outcome that counts towards the player's record, or `Open`.
  Outcome counted = Outcome::Open;

  static Json write(const StoredGame& game);
  static GameSummary read(std::string id, const Json& json);
};

/// A game as the list shows and says it.
struct GameRow {
  ByColor<std::string> names;
  ByColor<std::string> discs;
  std::optional<Color> winner;
  std::string result;
  /// Date, size and event.
  std::string details;
  std::string spoken;
};

GameRow describeGame(const GameSummary& game, const Catalogue& text);

/// All that a search can find the game by, already folded.
std::string searchableText(const GameSummary& game, const Catalogue& text);
/// Takes away differences of case, width and Western European accents.
std::string foldForSearch(std::string_view text);

}  // namespace reversi
