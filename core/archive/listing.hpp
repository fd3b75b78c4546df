#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/summary.hpp"
#include "text/message.hpp"

namespace reversi {

/// What a row says where its game has no words of its own, in the player's language. A search finds these too.
struct RowWords {
  ByColor<std::string> colors;
  std::string you;
  /// By rank.
  std::vector<std::string> levels;
  std::string inPlay;
  /// By `Outcome`.
  std::vector<std::string> outcomes;
  /// By `Variant`.
  std::vector<std::string> variants;
  std::string handicap;

  bool operator==(const RowWords&) const = default;
};

/// A search, folded.
struct GameQuery {
  /// A game must have every one of them; or else reach `board`, if there is one, and have the other words.
  std::string words;
  /// The colour of the player whom the words name, or with no words of the person at this device.
  std::optional<Color> side;
  std::string board;
  std::string otherWords;

  bool operator==(const GameQuery&) const = default;
};

/// The part of the list that the page wants.
struct Look {
  GameQuery query;
  RowWords words;
  int firstRow = 0;
  int endRow = 0;
  /// One more row, which may lie anywhere.
  int cursorRow = 0;
};

/// One game, as the summary text of its id and its place in that.
struct ListedGame {
  std::string id;
  std::string summaries;
  int index = 0;

  GameSummary summary() const { return readSummaries(id, summaries)[index]; }
};

/// The answer to a `Look`.
struct Listing {
  /// False until the database has been read, or has failed.
  bool loaded = false;
  /// Why the games could not be listed.
  std::optional<Message> trouble;
  int total = 0;
  /// The games that match the query.
  int count = 0;
  std::map<int, ListedGame> rows;
};

}  // namespace reversi
