#pragma once

#include <optional>

#include "app/services/shown_game.hpp"

namespace reversi {

/// Moves the games in play that version 1 kept in the browser's small stores into the repository. Returns the one that
/// version 1 would have resumed.
std::optional<Bookmark> takeOverFirstGames(Context& context);

}  // namespace reversi
