#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/read_game.hpp"

namespace reversi {

enum class RecordFormat { Transcript, Ggf, Sgf, Pgn, Obf };

/// Reads "transcript", "ggf", "sgf", "pgn" or "obf".
std::optional<RecordFormat> parseRecordFormat(std::string_view name);
/// Without the dot.
std::string_view fileExtension(RecordFormat format);

/// The played line, and in SGF the whole tree. The text ends its last line, so games can be joined into one file.
std::string writeRecord(const Game& record, RecordFormat format);

/// Only the line through `node`, to its end. OBF is the position at `node` itself.
std::string writeLine(const Game& record, NodeId node, RecordFormat format);

}  // namespace reversi
