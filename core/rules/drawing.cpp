#include "rules/drawing.hpp"

namespace reversi {

std::optional<Drawing> Drawing::parse(std::string_view name, int size) {
  const auto dash = name.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto from = Square::parse(name.substr(0, dash));
  const auto to = Square::parse(name.substr(dash + 1));
  if (!from || !to || !from->isOnBoard(size) || !to->isOnBoard(size)) return std::nullopt;
  return Drawing{*from, *to};
}

}  // namespace reversi
