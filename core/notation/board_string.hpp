#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "rules/position.hpp"
#include "text/message.hpp"

namespace reversi {

/// The cells row by row (X black, O white, - empty), a space, and the side to move.
std::string writeBoardString(const Position& position);

/// The same with a space after every row.
std::string writeBoardRows(const Position& position);

/// Also takes the other usual cell letters and any white space. Without a side to move, Black moves.
std::expected<Position, Message> readBoardString(std::string_view text);

}  // namespace reversi
