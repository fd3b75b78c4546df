#pragma once

#include <string_view>

// The syntax that SGF and GGF share: brackets, semicolons and NAME[value].
namespace reversi {

struct Property {
  enum class Kind { Value, Node, Open, Close, CutOff };

  Kind kind = Kind::CutOff;
  /// Empty for the further values of a list.
  std::string_view name;
  /// With its escapes still in it.
  std::string_view value;
};

/// Takes the next piece from `text`. The end of the text, and the head of another game, give `CutOff`.
Property takeProperty(std::string_view& text, bool backslashEscapes);

/// The name of the first property if the text begins like a game, with "(;NAME[", and otherwise empty text.
std::string_view firstPropertyName(std::string_view text);

}  // namespace reversi
