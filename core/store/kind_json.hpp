#pragma once

#include <optional>

#include "game/game_kind.hpp"
#include "text/json.hpp"

// A kind of game in stored JSON. The standard game is its size, as it has always been. Any other is its name, which
// a release that knows only sizes cannot mistake for one.
namespace reversi {

Json writeKind(const std::optional<GameKind>& kind);
std::optional<GameKind> readKind(const Json& json);

}  // namespace reversi
