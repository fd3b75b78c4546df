#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "text/json.hpp"
#include "text/message.hpp"

// The values that the coach's files share. Only the project writes these files, so the readers are strict.
namespace reversi::coach {

/// Nothing unless the text is exactly as `writeBoardRows` gives it.
std::optional<Position> loadPosition(const Json& json);

/// "f5 d6 c3".
std::optional<std::vector<Square>> loadSquares(const Json& json);

/// A square that is a legal move in the position.
std::optional<Square> loadMove(const Json& json, const Position& position);

/// Says that the value at `place`, such as "puzzles[3]", is missing or wrong.
std::unexpected<Message> damaged(std::string place, std::optional<std::size_t> index = std::nullopt);

/// Why a file cannot be read by code that knows only `version`, if it cannot.
std::optional<Message> versionFault(const Json& file, int version);

}  // namespace reversi::coach
