#include "notation/formats.hpp"

#include <array>

#include "notation/ggf.hpp"
#include "notation/pgn.hpp"
#include "notation/properties.hpp"
#include "notation/quest.hpp"
#include "notation/sgf.hpp"

namespace reversi {
namespace {

bool startsWithProperties(std::string_view text) { return !firstPropertyName(text).empty(); }

/// The first that fits is used.
constexpr std::array<Format, 4> kFormats{{
    {[](std::string_view text) { return startsWithProperties(text) && isGgf(text); }, takeGgf},
    {startsWithProperties, [](std::string_view& text, Rules rules) { return takeSgf(text, rules); }},
    {startsWithPgnTag, takePgn},
    {startsWithQuest, takeQuest},
}};

}  // namespace

TaggedGame findTaggedGame(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (text[offset] != '(' && text[offset] != '[' && text[offset] != '{') continue;
    for (const Format& format : kFormats) {
      if (format.begins(text.substr(offset))) return {offset, &format};
    }
  }
  return {text.size()};
}

}  // namespace reversi
