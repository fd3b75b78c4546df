#pragma once

#include <string>
#include <string_view>

#include "notation/read_game.hpp"

// PGN as PlayOK, Edax and the WTHOR dumps write it.
namespace reversi {

/// Whether the text begins with a tag like [Event "...
bool startsWithPgnTag(std::string_view text);
/// Whether the text begins with the "1. f5" of a game that has no tags.
bool startsWithPgnMoves(std::string_view text);

/// Takes one game from text that begins in one of those ways. `rules` serve a game that states none.
ReadGame takePgn(std::string_view& text, Rules rules);

/// The line that stops at `last`, with its comments.
std::string writePgn(const Game& record, NodeId last);

}  // namespace reversi
