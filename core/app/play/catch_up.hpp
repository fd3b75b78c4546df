#pragma once

#include <functional>

#include "app/context.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Takes in what the database has of a stored game, and then calls `then`, unless the news has made the game's
/// listener drop the ticket. A page that has been suspended runs its timers before it hears what other tabs have done,
/// so whatever a timer does to a game waits for this.
Ticket catchUp(Context& context, OpenGame& open, std::function<void()> then);

}  // namespace reversi
