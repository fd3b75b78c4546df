#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/limits.hpp"
#include "notation/read_game.hpp"

// SGF, the one format that holds all of a record.
namespace reversi {

/// Takes one game from text that begins with its "(;". `rules` serve a game that states none.
ReadGame takeSgf(std::string_view& text, Rules rules, int mostMoves = kMostMoves);

/// The whole tree, or only the line that stops at `last`.
std::string writeSgf(const Game& record, std::optional<NodeId> last = std::nullopt);

}  // namespace reversi
