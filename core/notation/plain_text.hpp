#pragma once

#include <optional>
#include <string_view>

#include "notation/record.hpp"

// Text with no tags: transcripts, boards and links among titles and other prose.
namespace reversi {

/// Takes the next game, which may run over several lines. The text must be folded to ASCII.
std::optional<ReadGame> takePlainGame(std::string_view& text, std::optional<int> size);

}  // namespace reversi
