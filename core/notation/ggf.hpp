#pragma once

#include <string>
#include <string_view>

#include "notation/read_game.hpp"

// GGF, the format of the GGS server and NBoard.
namespace reversi {

/// Whether the game at the "(;" that begins the text is GGF rather than SGF.
bool isGgf(std::string_view text);

/// Takes one game from text that begins with its "(;". `rules` serve a game that states none.
ReadGame takeGgf(std::string_view& text, Rules rules);

/// The line that stops at `last`, on one line of text. GGF has no variations or comments.
std::string writeGgf(const Game& record, NodeId last);

}  // namespace reversi
