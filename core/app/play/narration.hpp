#pragma once

#include <optional>

#include "app/view/words.hpp"
#include "ports/browser.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Two computers are told apart by their colours.
Message sideName(const Game& game, Color side);
/// The same, but the computer is the level that the result counts against.
Message nameInResult(const Game& game, Color side);

/// A resignation or the like, or the official score where squares are left empty.
std::optional<Message> remarkOnEnd(const Game& game);

/// Whose turn it is or who won, and what has just happened.
Status narrate(const OpenGame& open, const Catalogue& text);

/// The words to write across the board for a pass.
std::optional<Message> bannerFor(const OpenGame& open);
inline constexpr Milliseconds kBannerTime = 1800;

/// For the last move, or for the end of the game.
Sound soundOfLastChange(const Game& game);

}  // namespace reversi
