#include "notation/fen.hpp"

#include <algorithm>

#include "notation/board_string.hpp"
#include "notation/decoding.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// A row as the cells of a board string. A character that does not belong gives a row of no valid length.
std::string expandRow(std::string_view row, char black) {
  std::string cells;
  while (!row.empty() && cells.size() <= kMaxSize) {
    const std::string_view digits = row.substr(0, row.find_first_not_of("0123456789"));
    if (digits.empty() && row[0] != 'p' && row[0] != 'P') return "";
    if (digits.empty()) cells += row[0] == black ? 'X' : 'O';
    if (!digits.empty()) cells.append(std::min(parseInt(digits).value_or(kMaxSize + 1), kMaxSize + 1), '-');
    row.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  return cells;
}

}  // namespace

std::expected<Position, Message> readFen(std::string_view text) {
  const std::string ascii = foldToAscii(text);
  const std::string_view fen = trim(ascii);
  if (!fen.contains('/')) return readBoardString(fen);
  const auto bad = std::unexpected(Message("record.badFen").with("text", excerpt(text)));
  const auto size = static_cast<int>(std::ranges::count(fen.substr(0, fen.find(' ')), '/')) + 1;
  if (!isBoardSize(size)) return bad;

  // PlayStrategy calls the first player white, and begins with the top row.
  const bool playStrategy = fen.contains('[');
  std::string cells;
  for (const std::string_view row : split(fen.substr(0, fen.find_first_of(" [")), '/')) {
    const std::string expanded = expandRow(row, playStrategy ? 'P' : 'p');
    if (std::cmp_not_equal(expanded.size(), size)) return bad;
    cells.insert(playStrategy ? cells.size() : 0, expanded);
  }
  return readBoardString(cells + (fen.contains(playStrategy ? " b" : " w") ? 'O' : 'X'));
}

std::string writeFen(const Position& position) {
  std::string fen;
  for (int row = position.size() - 1; row >= 0; --row) {
    int empties = 0;
    for (int column = 0; column < position.size(); ++column) {
      const auto disc = position.at({column, row});
      if (!disc) ++empties;
      if (empties > 0 && (disc || column == position.size() - 1)) fen += std::to_string(std::exchange(empties, 0));
      if (disc) fen += disc == Color::Black ? 'p' : 'P';
    }
    fen += row > 0 ? '/' : ' ';
  }
  return fen + (position.toMove() == Color::Black ? 'b' : 'w');
}

}  // namespace reversi
