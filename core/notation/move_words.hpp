#pragma once

#include <string_view>
#include <vector>

#include "notation/replay.hpp"

// Finds moves in free text, which must already be folded to ASCII. It knows spelling, and nothing of the rules.
namespace reversi {

/// More than any game has, even with every pass written. Text past this many moves or words is not looked at.
inline constexpr std::size_t kMostWrittenMoves = 2048;

/// A run of letters and digits that is not just a number: "f5", "f5d6c3", "pass" or "hello".
struct Word {
  std::string_view text;
  std::vector<WrittenMove> moves;
  /// The squares before the first that is unreadable.
  int squares = 0;
  /// Whether it is meant as moves, though it may be misspelt.
  bool isMoves = false;
};

struct Words {
  std::vector<Word> words;
  /// The number before the first word, or 0.
  int number = 0;

  int squares() const;
};

/// Leaves out punctuation, move numbers, the names of the sides, scores and {comments}.
Words splitWords(std::string_view line);

/// Whether the text is a letter and one or two digits, such as "z9".
bool resemblesSquare(std::string_view text);

}  // namespace reversi
