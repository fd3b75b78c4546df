#pragma once

#include <array>
#include <optional>
#include <string>

#include "game/time_control.hpp"
#include "notation/openings.hpp"
#include "rules/player.hpp"
#include "rules/square.hpp"
#include "text/json.hpp"

namespace reversi {

enum class SideChoice { Black, White, Random };
enum class OpponentChoice { Computer, Friend, Person, Watch };
enum class ThemeChoice { System, Light, Dark };

inline constexpr std::array kMaxThinkingSeconds{1, 2, 5, 15, 60};

/// What the player chose for a new game.
struct Setup {
  int size = kDefaultSize;
  SideChoice side = SideChoice::Black;
  OpponentChoice opponent = OpponentChoice::Computer;
  Level level{2};
  /// When two computers play, Black's level; `level` is then White's.
  Level blackLevel{2};
  bool balancedOpening = false;
  std::optional<TimeControl> clock;
  /// The moves of a named opening, or empty.
  std::string namedOpening;

  /// The named opening that the game begins with, if the size has it.
  std::optional<Opening> opening() const;
  std::vector<Square> openingMoves() const;
  bool operator==(const Setup&) const = default;
};

/// The latest run of results against one level: wins count up from zero, and losses down.
struct Streak {
  Level level;
  int length = 0;

  bool operator==(const Streak&) const = default;
};

struct Settings {
  static constexpr int kVersion = 1;

  Setup setup;
  int maxSeconds = 2;
  Streak streak;
  /// The player has been through the tips of the first three moves.
  bool knowsRules = false;
  bool showLegalMoves = true;
  bool showMoveValues = false;
  bool sound = true;
  /// Whether Max thinks on the player's time. None until the player has chosen.
  std::optional<bool> thinkAhead;
  ThemeChoice theme = ThemeChoice::System;
  /// A language tag, or empty to follow the browser.
  std::string language;
  /// What a friend sees, as it was typed.
  std::string playerName;

  Json toJson() const;
  static std::optional<Settings> fromJson(const Json& json);

  bool operator==(const Settings&) const = default;
};

}  // namespace reversi
