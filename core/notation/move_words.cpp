#include "notation/move_words.hpp"

#include <algorithm>

#include "notation/decoding.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// Accented Latin letters belong to words. Other scripts, written without spaces, only separate them.
std::size_t wordLength(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const bool accented = text[length] >= '\xc3' && text[length] <= '\xc5';
    if (!accented && !isLetter(text[length]) && !isDigit(text[length])) break;
    length += accented ? 2 : 1;
  }
  return std::min(length, text.size());
}

std::size_t digitsEnd(std::string_view text, std::size_t from) {
  while (from < text.size() && isDigit(text[from])) ++from;
  return from;
}

/// In "1.f5d62.c3" the word "f5d62" ends with the number of the next move or pair.
std::size_t withoutNextNumber(std::string_view text, std::size_t length, int number) {
  if (number <= 0 || number > kMaxSize * kMaxSize || !text.substr(length).starts_with('.')) return length;
  if (trim(text.substr(length + 1, 2)).empty()) return length;
  for (const int step : {1, 2}) {
    const std::string next = std::to_string(number + step);
    if (length < next.size() + 2 || !text.substr(0, length).ends_with(next)) continue;
    if (isDigit(text[length - next.size() - 1])) return length - next.size();
  }
  return length;
}

std::size_t moveLength(std::string_view text) {
  if (const std::size_t end = digitsEnd(text, 1); end > 1) return end;
  if (lowerCase(text.substr(0, 4)) == "pass") return 4;
  return WrittenMove::parse(text.substr(0, 2)).kind == WrittenMove::Kind::Pass ? 2 : text.size();
}

/// "Black f5" and "W: d6".
bool namesSide(std::string_view text, std::size_t length) {
  return (length == 5 && parseColor(lowerCase(text.substr(0, 5)))) || text.starts_with("B:") || text.starts_with("W:");
}

int countSquares(std::string_view text) {
  int count = 0;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) count += isLetter(text[i]) && isDigit(text[i + 1]) ? 1 : 0;
  return count;
}

Word readWord(std::string_view text) {
  Word word{.text = text, .isMoves = true};
  bool readable = true;
  for (std::string_view rest = text; !rest.empty() && word.moves.size() < kMostWrittenMoves;) {
    WrittenMove move = WrittenMove::parse(rest.substr(0, moveLength(rest)));
    if (move.kind == WrittenMove::Kind::Disc && readable) ++word.squares;
    if (move.kind == WrittenMove::Kind::Unreadable) {
      // In "zzc3d3" only "zz" is to blame.
      const std::size_t digit = move.text.find_first_of("0123456789");
      if (digit != std::string_view::npos && digit > 1) move.text = move.text.substr(0, digit - 1);
      if (readable) word.isMoves = word.squares > 0 || countSquares(text) >= 3;
      readable = false;
    }
    word.moves.push_back(move);
    rest.remove_prefix(move.text.size());
    if (!word.isMoves) break;
  }
  return word;
}

}  // namespace

int Words::squares() const {
  int count = 0;
  for (const Word& word : words) count += word.squares;
  return count;
}

Words splitWords(std::string_view line) {
  Words found;
  int number = 0;
  std::size_t moves = 0;
  while (!line.empty() && moves < kMostWrittenMoves) {
    std::size_t length = 1;
    if (line.front() == '{' && !line.starts_with("{\"")) {
      length = std::min(line.find('}'), line.size());
    } else if (line.starts_with("P@")) {
      length = 2;  // PlayStrategy's way to say that a disc is placed.
    } else if (isDigit(line.front())) {
      length = digitsEnd(line, 0);
      number = parseInt(line.substr(0, length)).value_or(0);
      if (found.words.empty() && found.number == 0) found.number = number;
    } else if (line.front() == '-' || line.front() == '@') {
      length = std::min(line.find_first_not_of(line.front()), line.size());
      if (length == (line.front() == '-' ? 2U : 4U)) {
        found.words.push_back(readWord(line.substr(0, length)));
        ++moves;
      }
    } else if (const std::size_t letters = wordLength(line); letters > 0) {
      length = withoutNextNumber(line, letters, number);
      if (!namesSide(line, length)) {
        found.words.push_back(readWord(line.substr(0, length)));
        moves += found.words.back().moves.size();
      }
    }
    line.remove_prefix(length);
  }
  return found;
}

bool resemblesSquare(std::string_view text) {
  return text.size() >= 2 && text.size() <= 3 && isLetter(text[0]) && digitsEnd(text, 1) == text.size();
}

}  // namespace reversi
