#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/explain/reasons.hpp"
#include "text/json.hpp"

namespace reversi::coach {

enum class Difficulty { Easy, Medium, Hard, Expert, Master };

inline constexpr int kDifficultyCount = static_cast<int>(Difficulty::Master) + 1;

/// What `reversi prove` has shown of one move.
struct Check {
  /// Every other move is worse by at least so many discs.
  int lead = 0;
  /// Of the searches that each found that. There are none where the solver proved it.
  std::vector<int> depths;

  bool isProof() const { return depths.empty(); }
  Json save() const;
  static std::optional<Check> load(const Json& saved);
  bool operator==(const Check&) const = default;
};

/// A position to solve. `ProblemRun` plays it.
struct Problem {
  enum class Goal {
    /// Find the moves of `best`. These are the rated puzzles, the daily ones and the course's positions.
    BestLine,
    /// Win against perfect defence, by any moves. These are the endgame puzzles.
    Win,
    /// Find a move about as good as the best, where a game went wrong.
    BetterMove,
  };

  /// Made from the position, so it outlasts a new edition of the files. A game's mistake has none.
  std::string id;
  /// Of the positions of the course that it has replaced. A tick for one of them counts for it.
  std::vector<std::string> formerIds;
  Position position;
  Goal goal = Goal::BestLine;
  /// Of a best line: what the coach says of the likeliest wrong move.
  Theme theme = Theme::BetterLine;
  /// A best line has a rating, and a win has a difficulty.
  int rating = 0;
  Difficulty difficulty = Difficulty::Easy;
  /// At least its first move.
  Line best;
  /// Wrong first moves with whatever is known of their refutations, the likeliest first. An estimate here refuses no
  /// move.
  std::vector<Line> wrong;
  /// How many moves of the best line it takes to see the idea.
  int length = 1;
  /// How many of those the player must find. The rest are played for them.
  int turns = 1;
  /// Only the best move wins, and that is proved.
  bool isOnlyWin = false;
  /// Of a best line: one for each turn, from the first, whose move has been checked.
  std::vector<Check> checks;

  /// Only `solution` wins, and with perfect play by `margin` discs.
  static Problem toWin(std::string id, const Position& position, Square solution, int margin, Difficulty difficulty);
  static Problem fromMistake(const Position& position, Square played, Square best);

  int size() const { return position.size(); }
  Square solution() const { return best.moves.front(); }
  /// Of a best line: the places in it of the moves that the player must find.
  std::vector<int> askedPlies() const;
  /// Of a best line: asks why it beats the likeliest wrong move. `theme` leads, if the coach finds that it holds.
  Request reasonRequest() const;
  bool operator==(const Problem&) const = default;
};

/// A line as ["f5 d6", centidiscs, exact].
Json lineToJson(const Line& line);
/// Nothing unless it can be played from the position.
std::optional<Line> lineFromJson(const Json& json, const Position& position);

/// A best line, as the course and the files of assets/problems hold it.
Json problemToJson(const Problem& problem);
std::optional<Problem> problemFromJson(const Json& json);

/// One file of assets/problems.
std::expected<std::vector<Problem>, Message> readProblems(std::string_view text);
std::string writeProblems(const std::vector<Problem>& problems);

}  // namespace reversi::coach
