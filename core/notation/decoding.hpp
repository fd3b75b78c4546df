#pragma once

#include <optional>
#include <string>
#include <string_view>

// From bytes as people save them to the text that the readers take.
namespace reversi {

/// Valid UTF-8 whose lines end in "\n", without byte-order marks or control characters other than tabs. Takes UTF-8,
/// UTF-16 and UTF-32; a byte that is not UTF-8 is read as Windows-1252, which includes Latin-1. None for a binary file.
std::optional<std::string> decodeText(std::string_view bytes);

/// The same for a name or a comment, which is never UTF-16 or binary.
std::string cleanText(std::string_view bytes);
/// `cleanText` on one line.
std::string cleanLine(std::string_view bytes);

/// Turns full-width forms, and the spaces, dashes and quotes of word processors, into ASCII. The text must be UTF-8.
std::string foldToAscii(std::string_view text);

/// Removes the first line from `text`, and returns it without its "\n".
std::string_view takeLine(std::string_view& text);

constexpr bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

}  // namespace reversi
