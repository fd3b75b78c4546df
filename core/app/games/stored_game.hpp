#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "app/games/kept_game.hpp"

namespace reversi {

enum class Outcome { Open, Black, White, Draw };

Outcome outcomeOf(const Record& record);

/// Why there is no stored game to give.
enum class Unread { Absent, Damaged, Newer, Unreachable };

/// A game as the database and the backup file hold it: one line of JSON, which docs/games.md describes.
struct StoredGame {
  static constexpr int kVersion = 1;

  KeptGame kept;
  Milliseconds keptAt = 0;
  /// Its place among the games that arrived with it.
  int place = 0;
  Milliseconds changedAt = 0;
  /// How a game played here ended. Promoting a variation afterwards does not change it.
  Outcome played = Outcome::Open;

  std::string write() const;
  /// Replays every move, so a game that is read is legal.
  static std::expected<StoredGame, Unread> read(std::string_view line);
};

using FoundGame = std::expected<StoredGame, Unread>;

/// The same record always gives the same id, which is how an import knows what it has seen before.
std::string idFromContent(const Record& record);

/// "2026-01-31", of a time since 1970 to which the time zone has been added.
std::string calendarDay(Milliseconds localTime);

}  // namespace reversi
