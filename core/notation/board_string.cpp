#include "notation/board_string.hpp"

#include <vector>

#include "text/strings.hpp"

namespace reversi {
namespace {

using Cell = std::optional<Color>;

char letterOf(Cell cell) {
  if (!cell) return '-';
  return *cell == Color::Black ? 'X' : 'O';
}

std::expected<std::vector<Cell>, Message> readCells(std::string_view text) {
  std::vector<Cell> cells;
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto isOneOf = [&](std::string_view letters) { return letters.contains(text.front()); };
    if (isOneOf("XxBb*")) {
      cells.emplace_back(Color::Black);
    } else if (isOneOf("OoWw")) {
      cells.emplace_back(Color::White);
    } else if (isOneOf("-.")) {
      cells.emplace_back();
    } else if (!isSpace(text.front())) {
      return std::unexpected(Message("board.badCell").with("text", excerpt(text)));
    }
  }
  return cells;
}

std::string writeBoard(const Position& position, std::string_view betweenRows) {
  std::string text;
  for (const Square square : SquareSet::board(position.size())) {
    if (square.column() == 0 && square.row() > 0) text += betweenRows;
    text += letterOf(position.at(square));
  }
  return text + ' ' + letterOf(position.toMove());
}

}  // namespace

std::string writeBoardString(const Position& position) { return writeBoard(position, ""); }

std::string writeBoardRows(const Position& position) { return writeBoard(position, " "); }

std::expected<Position, Message> readBoardString(std::string_view text) {
  const auto cells = readCells(text);
  if (!cells) return std::unexpected(cells.error());
  const auto count = static_cast<int>(cells->size());
  text = trim(text);
  // A letter that stands apart from an unbroken run is the side to move, and must not make up for a missing cell.
  const bool sideApart = count > 1 && text.size() > cells->size() && text.find_first_of(" \t\r\n") == cells->size() - 1;
  for (const int size : kBoardSizes) {
    const int squares = size * size;
    if (count == squares && sideApart) break;
    if (count != squares && count != squares + 1) continue;
    const Cell toMove = count > squares ? cells->back() : Color::Black;
    if (!toMove) return std::unexpected(Message("board.badSide"));
    ByColor<SquareSet> discs;
    for (int i = 0; i < squares; ++i) {
      if (const Cell cell = (*cells)[i]) discs[*cell].insert({i % size, i / size});
    }
    return *Position::fromSetup(size, discs, *toMove);
  }
  return std::unexpected(Message("board.badLength").with("count", sideApart ? count - 1 : count));
}

}  // namespace reversi
