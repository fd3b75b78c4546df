#pragma once

#include <optional>

#include "app/view/words.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Two computers are told apart by their colours.
Message sideName(const Game& game, Color side);

/// A resignation or the like, or the official score where squares are left empty.
std::optional<Message> remarkOnEnd(const Game& game);

/// Whose turn it is or who won, and what has just happened.
Status narrate(const OpenGame& open, const Catalogue& text);

/// The words to write across the board for a pass.
std::optional<Message> bannerFor(const OpenGame& open);

}  // namespace reversi
