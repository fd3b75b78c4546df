#pragma once

#include <string_view>

#include "notation/read_game.hpp"

// The formats that mark where each game begins. They are told apart game by game, so one file may mix them.
namespace reversi {

struct Format {
  bool (*begins)(std::string_view text);
  /// Takes one game from text that `begins` with it. `rules` serve a game that states none.
  ReadGame (*take)(std::string_view& text, Rules rules);
};

struct TaggedGame {
  std::size_t offset = 0;
  const Format* format = nullptr;
};

/// With none left, the offset is the end of the text and the format is null.
TaggedGame findTaggedGame(std::string_view text);

}  // namespace reversi
