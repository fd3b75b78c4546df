#pragma once

#include <optional>
#include <string_view>

#include "notation/read_game.hpp"

namespace reversi {

/// Reads the JSON of one Othello Quest game. None when the text is something else.
std::optional<ReadGame> readQuest(std::string_view text, int size);

}  // namespace reversi
