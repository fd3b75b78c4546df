#pragma once

#include <optional>
#include <string>

#include "game/game.hpp"
#include "game/game_kind.hpp"
#include "ports/clock.hpp"
#include "text/json.hpp"

namespace reversi {

/// How one game against the computer ended. It outlasts the game. The second release kept less of it, and the first
/// only the game, so some parts may be unknown.
struct GameResult {
  static constexpr int kLoss = 0;
  static constexpr int kDraw = 1;
  static constexpr int kWin = 2;

  Level level;
  int halfPoints = kLoss;
  std::optional<GameKind> kind;
  /// With a hint, or a move taken back.
  std::optional<bool> helped;
  std::optional<Milliseconds> began;
  std::optional<Milliseconds> ended;

  /// Without its dates. None unless the game is finished and counts.
  static std::optional<GameResult> of(const Game& game);
  /// The same for every copy of a finished game.
  static std::string keyOf(const Game& game);
  static std::optional<GameResult> load(const Json& json);
  Json save() const;

  Milliseconds date() const { return ended.value_or(began.value_or(0)); }
  bool isRated() const { return kind == GameKind() && helped == false; }
};

}  // namespace reversi
