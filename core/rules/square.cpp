#include "rules/square.hpp"

#include <charconv>

namespace reversi {

std::optional<Square> Square::parse(std::string_view text) {
  if (text.size() < 2 || text[1] < '1' || text[1] > '9') return std::nullopt;
  const int column = text[0] - (text[0] >= 'a' ? 'a' : 'A');
  int rowNumber = 0;
  const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), rowNumber);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  if (column < 0 || column >= kMaxSize || rowNumber > kMaxSize) return std::nullopt;
  return Square(column, rowNumber - 1);
}

std::string Square::name() const { return static_cast<char>('a' + column()) + std::to_string(row() + 1); }

}  // namespace reversi
