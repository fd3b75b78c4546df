#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "rules/position.hpp"
#include "text/message.hpp"

namespace reversi {

/// The cells row by row: X black, O white, and - for a square that is empty or that the rules lack.
std::string writeCells(const Position& position);

/// The cells, a space, and the side to move. A variant's name stands in front, so that no reader takes the board for
/// one of the standard game.
std::string writeBoardString(const Position& position);

/// The same with a space after every row.
std::string writeBoardRows(const Position& position);

/// Also takes the other usual cell letters and any white space. Without a side to move, Black moves. `variant`
/// serves a board that names none. Octagon has either 100 cells or only its own 88.
std::expected<Position, Message> readBoardString(std::string_view text, Variant variant = Variant::Standard);

/// "anti " or "octagon ", and nothing for the standard game: what stands before a board string or a transcript.
std::string variantPrefix(Rules rules);
/// Takes that name, in either case, if the text begins with it.
std::optional<Variant> takeVariantName(std::string_view& text);

/// The variant on a board of this size, or why there is none.
std::expected<Rules, Message> rulesOn(int size, Variant variant);

}  // namespace reversi
