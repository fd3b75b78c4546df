#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "rules/position.hpp"
#include "text/message.hpp"

// The custom start of a PGN or PlayStrategy game.
namespace reversi {

/// Reads Edax's form, PlayStrategy's (which has a "[pocket]"), or a board string.
std::expected<Position, Message> readFen(std::string_view text);

/// Edax's form: the last row first, "p" for Black and "P" for White, then "b" or "w".
std::string writeFen(const Position& position);

}  // namespace reversi
