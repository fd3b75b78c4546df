#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace reversi {

/// The strings of one language.
class Catalogue {
 public:
  /// Adds a JSON object of keys and strings. False when the text is not one.
  bool add(std::string_view json);

  /// A key that the catalogue lacks stands for itself.
  std::string operator()(std::string_view key) const;
  /// Arguments are put in as they are, so braces in a player's text stay text.
  std::string operator()(const Message& message) const;

  /// "a, b, c", and sentences in a row, each with the language's own separator.
  std::string list(const std::vector<std::string>& items) const;
  std::string sentences(const std::vector<std::string>& items) const;

 private:
  std::string patternFor(const Message& message) const;

  std::map<std::string, std::string, std::less<>> strings_;
};

/// The English catalogue, compiled in.
const Catalogue& english();

}  // namespace reversi
