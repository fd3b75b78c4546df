#include "tools/terminal/diagram.hpp"

namespace reversi {

std::string diagram(const Position& position, std::optional<Square> last) {
  const int size = position.size();
  const SquareSet legal = position.legalMoves();
  std::string text = "  ";
  std::string rule = "   +";
  for (int column = 0; column < size; ++column) {
    text += std::string("   ") + static_cast<char>('a' + column);
    rule += "---+";
  }
  text += '\n' + rule + '\n';
  for (int row = 0; row < size; ++row) {
    text += (row < 9 ? " " : "") + std::to_string(row + 1) + " |";
    for (int column = 0; column < size; ++column) {
      const Square square(column, row);
      std::string cell = square == last ? "[ ]|" : "   |";
      if (const auto color = position.at(square)) cell[1] = *color == Color::Black ? 'X' : 'O';
      if (legal.contains(square)) cell[1] = '.';
      text += position.rules().has(square) ? cell : "###|";
    }
    text += '\n' + rule + '\n';
  }
  return text;
}

}  // namespace reversi
