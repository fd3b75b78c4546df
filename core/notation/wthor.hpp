#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/read_game.hpp"

// The French Othello Federation's database: .wtb files of games, which refer by number to .JOU and .TRN name files.
namespace reversi {

enum class WthorFile { Games, Players, Tournaments, Unreadable };

/// None when the bytes do not begin with a WTHOR header. Puzzles and damaged name files are `Unreadable`.
std::optional<WthorFile> wthorFileKind(std::string_view bytes);

/// The bytes of the name files, either of which may be empty.
struct WthorNames {
  std::string players;
  std::string tournaments;
};

/// The game with that index in a file of games, or none past the last. A file that is cut short ends in a fault.
std::optional<ReadGame> readWthorGame(std::string_view file, std::size_t index, const WthorNames& names);

/// How many bytes of the file that many games take, with the header.
std::size_t wthorBytesRead(std::string_view file, std::size_t games);

}  // namespace reversi
