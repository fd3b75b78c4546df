#pragma once

#include <string_view>

#include "notation/read_game.hpp"

// The JSON of a game on Othello Quest.
namespace reversi {

bool startsWithQuest(std::string_view text);
ReadGame takeQuest(std::string_view& text, Rules rules);

}  // namespace reversi
