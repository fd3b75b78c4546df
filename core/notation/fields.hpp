#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "text/message.hpp"

// The values that several formats spell alike.
namespace reversi {

/// A player or an event. The question marks that stand for an unknown one give empty text.
std::string readName(std::string_view text);

/// "2021.03.11", "2000-4-16 11:13 EST", "1977.??.??" or Unix seconds, as `Game::date`. A date that does not begin
/// with its year is ambiguous, and stays as it is.
std::string readDate(std::string_view text);

/// "10", "10x10" or "10:10".
std::expected<int, Message> readSize(std::string_view text);

/// A value to compare with a keyword: ASCII where it can be, trimmed, and in lower case.
std::string keyword(std::string_view text);

}  // namespace reversi
