#include "notation/detection.hpp"

#include "notation/ggf.hpp"
#include "notation/pgn.hpp"
#include "notation/properties.hpp"

namespace reversi {

std::optional<TaggedFormat> seekTaggedGame(std::string_view& text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '(' && text[i] != '[') continue;
    const std::string_view rest = text.substr(i);
    const bool pgn = startsWithPgnTag(rest);
    if (!pgn && firstPropertyName(rest).empty()) continue;
    text = rest;
    if (pgn) return TaggedFormat::Pgn;
    return isGgf(text) ? TaggedFormat::Ggf : TaggedFormat::Sgf;
  }
  return std::nullopt;
}

}  // namespace reversi
