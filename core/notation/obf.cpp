#include "notation/obf.hpp"

#include <algorithm>

#include "notation/board_string.hpp"
#include "notation/decoding.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::string_view kDiscs = "XxBb*OoWw";
constexpr std::string_view kLabels = "0123456789|\" \t";

/// The "b" of "b4" begins a move.
bool startsWithCell(std::string_view text) {
  if (text.empty() || (text.size() > 1 && isLetter(text[0]) && isDigit(text[1]))) return false;
  return kDiscs.contains(text[0]) || text[0] == '-' || text[0] == '.';
}

void skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Takes the cells that the line begins with, but no more than `most`.
std::string takeCells(std::string_view& line, std::size_t most) {
  std::string cells;
  for (skip(line, " \t|"); cells.size() < most && startsWithCell(line); skip(line, " \t|")) {
    cells += line.front();
    line.remove_prefix(1);
  }
  return cells;
}

/// Takes "X", "O", "Black to move" or "White".
std::string takeSide(std::string_view& line) {
  std::string_view rest = line;
  skip(rest, " \t,;");
  const std::string word = lowerCase(rest.substr(0, 5));
  const bool spelt = parseColor(word).has_value();
  if (!spelt && (!startsWithCell(rest) || !kDiscs.contains(rest[0]))) return "";
  const bool alone = rest.size() == 1 || (!isLetter(rest[1]) && rest[1] != '*');
  const bool beforeMove = rest.size() > 2 && isDigit(rest[2]);
  if (!spelt && !alone && !beforeMove) return "";
  line = rest.substr(spelt ? word.size() : 1);
  return word.substr(0, 1);
}

std::string_view takeFilledLine(std::string_view& text) {
  skip(text, " \t\n");
  return takeLine(text);
}

/// Rules of dashes or stars are not boards.
bool hasDiscs(std::string_view cells) {
  return cells.find_first_of(kDiscs) != std::string_view::npos &&
         (cells.front() != '*' || cells.find_first_not_of('*') != std::string_view::npos);
}

/// Completes a board with its side to move, which may stand on the next line.
BoardText withSide(const std::string& cells, std::string_view rest, std::string_view& text) {
  std::string side = takeSide(rest);
  if (side.empty() && trim(rest).empty()) {
    std::string_view after = text;
    std::string_view next = takeFilledLine(after);
    side = takeSide(next);
    skip(next, " \t");
    if (startsWithCell(next) || lowerCase(next.substr(0, 1)) == ":") side.clear();
    if (!side.empty()) {
      text = after;
      rest = next;
    }
  }
  const auto colon = rest.find(':');
  const bool scores = colon != std::string_view::npos && colon > 0 && colon + 1 < rest.size() &&
                      std::string_view("+-0123456789").contains(trim(rest.substr(colon + 1, 2)).substr(0, 1));
  return {readBoardString(cells + side), scores ? std::string_view() : rest};
}

std::optional<BoardText> takeRows(std::string_view& text, std::size_t size) {
  std::string_view after = text;
  std::string_view line;
  std::string cells;
  for (std::size_t row = 1; row <= size; ++row) {
    if (!line.empty()) return std::nullopt;
    line = takeFilledLine(after);
    skip(line, kLabels);
    cells += takeCells(line, size);
    if (cells.size() != row * size) return std::nullopt;
    skip(line, kLabels);
  }
  text = after;
  return withSide(cells, line, text);
}

/// A line that is meant as a board but is not one: nearly all of its beginning is cells.
std::optional<BoardText> misspeltBoard(std::string_view line) {
  constexpr int kLeastCells = 16;
  int cells = 0;
  int discs = 0;
  int strangers = 0;
  std::size_t end = 0;
  for (; end < line.size() && line[end] != ';' && strangers <= 2; ++end) {
    if (isSpace(line[end])) continue;
    ++(startsWithCell(line.substr(end)) ? cells : strangers);
    discs += line[end] != '*' && kDiscs.contains(line[end]) ? 1 : 0;
  }
  if (cells < kLeastCells || discs < 2 || (strangers > 2 && cells < 2 * kLeastCells)) return std::nullopt;
  return BoardText{readBoardString(line.substr(0, end))};
}

}  // namespace

std::optional<BoardText> takeBoard(std::string_view& text) {
  std::string_view after = text;
  std::string_view line = takeLine(after);
  skip(line, kLabels);
  std::string_view rest = line;
  const std::string cells = takeCells(rest, kMaxSize * kMaxSize + kMaxSize);
  if (isBoardSize(static_cast<int>(cells.size()))) {
    if (auto board = takeRows(text, cells.size())) return board;
  }
  for (const std::size_t size : kBoardSizes) {
    const std::size_t squares = size * size;
    if (cells.size() < squares || !hasDiscs(cells)) break;
    // The side to move and a pass written "--" look like further cells.
    const std::string_view extra = std::string_view(cells).substr(squares);
    if (!extra.empty() && (!kDiscs.contains(extra[0]) || (extra.size() > 1 && extra.substr(1) != "--"))) continue;
    text = after;
    const auto whole = readBoardString(line.substr(0, line.size() - rest.size()));
    if (extra.empty() && !whole && whole.error().key == "board.badLength") return BoardText{whole};
    takeCells(line, squares);
    return withSide(cells.substr(0, squares), line, text);
  }
  auto misspelt = misspeltBoard(line);
  if (misspelt) text = after;
  return misspelt;
}

std::string writeObf(const Position& position) { return writeBoardString(position) + ";\n"; }

}  // namespace reversi
