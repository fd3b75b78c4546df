#pragma once

#include <optional>

#include "app/play/game.hpp"
#include "app/view/words.hpp"

namespace reversi {

/// Whose turn it is or who won, and what has just happened.
Status narrate(const Game& game, const Catalogue& text);

/// The words to write across the board for a pass.
std::optional<Message> bannerFor(const Game& game);

}  // namespace reversi
