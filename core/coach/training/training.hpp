#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "coach/review/report.hpp"
#include "coach/training/problem.hpp"
#include "coach/training/schedule.hpp"

namespace reversi::coach {

/// An error that returns until it is solved reliably.
struct PersonalPuzzle : Schedule {
  Position position;
  Square played;
  Square best;
  /// It is known to be the player's own. Others come from games that they have studied, or were stored without a word
  /// on whose they were.
  bool isOwn = false;

  Problem problem() const { return Problem::fromMistake(position, played, best); }
  bool operator==(const PersonalPuzzle&) const = default;
};

/// A player's progress: personal puzzles, and the ticks of lessons, endgame puzzles and the course's positions.
class Training {
 public:
  static constexpr int kVersion = 1;
  static constexpr int kMostPuzzlesPerGame = 10;

  /// Makes personal puzzles, due at once, of a side's worst errors, and returns how many were new. Call it when the
  /// review is finished; calling it again changes nothing.
  int addErrors(const Report& report, Color side, bool isOwn, Time now);
  /// Records the first answer given. Solving a puzzle before it is due does not advance it.
  void recordAttempt(const Position& position, bool solved, Time now);
  /// The player never wants to see this one again.
  void dismiss(const Position& position, Time now);

  const std::vector<PersonalPuzzle>& personalPuzzles() const { return personal_; }
  /// Null if there is none.
  const PersonalPuzzle* puzzleAt(const Position& position) const;
  int dueCount(Time now) const;
  /// The unlearnt puzzle that is due first, which may be later than now.
  std::optional<PersonalPuzzle> nextPuzzle(Time now) const;

  void markSolved(std::string_view puzzleId);
  bool isSolved(std::string_view puzzleId) const;
  bool hasSolvedAny() const { return !solved_.empty(); }
  void markFinished(std::string_view lessonId);
  bool isFinished(std::string_view lessonId) const;

  /// Takes in a backup's copy. Nothing is lost, and the order of merging does not matter.
  void merge(const Training& other);

  Json save() const;
  static std::expected<Training, Message> load(const Json& saved);

 private:
  PersonalPuzzle* find(const Position& position);
  void keepLater(const PersonalPuzzle& puzzle);

  std::vector<PersonalPuzzle> personal_;
  std::vector<std::string> solved_;
  std::vector<std::string> finished_;
};

}  // namespace reversi::coach
