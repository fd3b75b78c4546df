#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/explain/reasons.hpp"
#include "text/json.hpp"

// Positions with one clear best move, from any phase of a game: the rated puzzles, the daily ones and the course's.
namespace reversi::coach {

struct Problem {
  /// Made from the position, so it outlasts a new edition of the files.
  std::string id;
  Position position;
  /// What the coach says of the likeliest wrong move.
  Theme theme = Theme::BetterLine;
  int rating = 0;
  Line best;
  /// Wrong first moves with their refutations, the likeliest first.
  std::vector<Line> wrong;
  /// How many moves of the best line it takes to see the idea.
  int length = 1;
  /// How many of those the player must find. The rest are played for them.
  int turns = 1;
  /// Only the best move wins, and that is proved.
  bool isOnlyWin = false;

  /// Why the best move beats the likeliest wrong one: under `theme`, if the coach still finds that true.
  Reason reason() const;
  bool operator==(const Problem&) const = default;
};

/// A line as ["f5 d6", centidiscs, exact].
Json lineToJson(const Line& line);
/// Nothing unless it can be played from the position.
std::optional<Line> lineFromJson(const Json& json, const Position& position);

Json problemToJson(const Problem& problem);
std::optional<Problem> problemFromJson(const Json& json);

/// One part of the collection.
std::expected<std::vector<Problem>, Message> readProblems(std::string_view text);
std::string writeProblems(const std::vector<Problem>& problems);

}  // namespace reversi::coach
