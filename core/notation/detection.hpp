#pragma once

#include <optional>
#include <string_view>

// Tells the tagged formats apart by their content, game by game, so that one file may mix them.
namespace reversi {

enum class TaggedFormat { Ggf, Sgf, Pgn };

/// Drops the text before the next tagged game, and says which kind it is. With none left, it drops nothing.
std::optional<TaggedFormat> seekTaggedGame(std::string_view& text);

}  // namespace reversi
